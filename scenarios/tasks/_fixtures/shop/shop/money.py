TAX_PERCENT = 20


def format_cents(cents):
    return f"{cents // 100}.{cents % 100:02d} EUR"


def with_tax(cents):
    return cents + cents * TAX_PERCENT // 100
