"""Importers for outside data sets."""
