"""Whether a memory stack beats stock Mem0."""
