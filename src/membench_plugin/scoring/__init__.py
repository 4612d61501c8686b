"""From a trial's rows to scores, and from scores to a verdict."""
