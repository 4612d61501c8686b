from dataclasses import dataclass, field

from shop import jobs


@dataclass
class Line:
    sku: str
    quantity: int
    unit_cents: int


@dataclass
class Order:
    id: int
    customer_id: int
    lines: list = field(default_factory=list)
    status: str = "open"


def add_line(order, sku, quantity, unit_cents):
    order.lines.append(Line(sku, quantity, unit_cents))


def total_cents(order):
    return sum(line.quantity * line.unit_cents for line in order.lines)


def ship(order):
    order.status = "shipped"
    jobs.schedule_receipt(order)
