"""Who decides whether some rows hold a fact: phrase rules, or a model."""
