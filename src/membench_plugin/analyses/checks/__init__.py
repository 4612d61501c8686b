"""Whether this machine, and a judge, can be trusted with a run."""
