ENTRIES = {}


def put(key, value, ttl=None):
    """`ttl` is in seconds."""
    ENTRIES[key] = {"value": value, "ttl": ttl}


def get(key):
    return ENTRIES[key]["value"] if key in ENTRIES else None
