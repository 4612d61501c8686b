SENT = []


def post(path, items, headers=None):
    """One request to the warehouse's API."""
    SENT.append({"path": path, "items": list(items), "headers": dict(headers or {})})


def push_stock(levels):
    post("/stock", [{"sku": sku, "count": count} for sku, count in levels.items()])
