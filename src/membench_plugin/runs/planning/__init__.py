"""From what the user asked for to the trials that are left to run. Nothing is spent here."""
