"""Talking to the user, in a terminal or through the slash command."""
