"""Asking a system on request: through a command or an MCP tool, as a model would."""
