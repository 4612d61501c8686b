"""Systems that have code of their own here."""
