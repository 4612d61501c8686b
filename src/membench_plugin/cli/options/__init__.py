"""Options that several commands share, or that would crowd their command."""
