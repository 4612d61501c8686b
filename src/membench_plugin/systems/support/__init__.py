"""What several systems need: a host's view of a plugin, servers, installations."""
