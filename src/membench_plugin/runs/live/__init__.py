"""Runs in which the real Claude Code and a real model work on tasks."""
