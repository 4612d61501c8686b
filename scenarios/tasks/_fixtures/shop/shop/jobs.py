QUEUED = []


def enqueue(name, payload, queue="default"):
    QUEUED.append({"name": name, "payload": payload, "queue": queue})


def schedule_receipt(order):
    enqueue("send_receipt", {"order_id": order.id})
