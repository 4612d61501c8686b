"""Which memory system to keep: one plan, one agreement, one answer."""
