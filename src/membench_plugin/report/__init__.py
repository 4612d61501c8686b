"""Renderers that read a run and compute nothing."""
