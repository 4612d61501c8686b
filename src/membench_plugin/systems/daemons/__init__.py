"""What plugins that keep their memory in a background server have in common."""
