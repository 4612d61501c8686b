"""The runs in the data folder."""
