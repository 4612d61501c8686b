"""The command line: each module parses and prints one command."""
