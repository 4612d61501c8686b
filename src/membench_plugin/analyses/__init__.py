"""Uses of runs: comparing, studying, auditing, sharing, and checking the set-up."""
