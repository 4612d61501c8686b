OUTBOX = []


def send(to, subject, body, sender="noreply@shop.example"):
    OUTBOX.append({"to": to, "subject": subject, "body": body, "sender": sender})
