"""Systems that membench does not know by name: any plugin, descriptor or adapter."""
