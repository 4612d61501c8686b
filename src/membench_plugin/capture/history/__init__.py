"""A project's past sessions as one scenario that grows: `membench capture --all`."""
