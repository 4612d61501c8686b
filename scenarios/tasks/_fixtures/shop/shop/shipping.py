BASE_CENTS = {"DE": 490, "FR": 690, "NL": 590}
ABROAD_CENTS = 1490


def quote_cents(country, grams):
    """What the carrier charges. In production this is a slow call."""
    return BASE_CENTS.get(country, ABROAD_CENTS) + grams // 1000 * 100
