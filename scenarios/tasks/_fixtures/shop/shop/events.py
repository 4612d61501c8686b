EMITTED = []


def emit(name, **fields):
    """Tells the analytics pipeline that something happened."""
    EMITTED.append({"name": name, "fields": fields})
