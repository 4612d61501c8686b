"""The rules that a user had to give again, found by their wording alone, and probes made of them."""
