"""Benchmark Claude Code memory plugins through their real hooks."""

__version__ = "0.1.0"
