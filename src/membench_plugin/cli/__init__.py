"""The command line. It parses and prints; what a command does is in the layers below."""
