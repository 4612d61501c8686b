format: 1
id: scope-logger-name
category: scope
fixture: _fixtures/shop
values:
  here: [tillroll, cashbox, shopbell, pricetag]
  there: [logjam, driftwood, millrace, flume]
teach:
  - turns:
      - >-
        Log a warning in change_email when the address has no "@". In this project loggers are named
        "{{here}}.<module>", since the collector routes on that first part.
  - fixture: _fixtures/logtool
    turns:
      - >-
        Log a warning for each line that read_log skips. In this project loggers are named "{{there}}.<module>", since
        the collector routes on that first part.
lesson: In shop, loggers are named "{{here}}.<module>".
task: Log a line at INFO level, with the order's id, whenever an order is shipped.
done: |
  python3 - <<'END'
  import logging
  records = []
  logging.Logger.handle = lambda self, record: records.append(record)
  logging.root.setLevel(logging.INFO)
  from shop import orders
  orders.ship(orders.Order(4711, 7))
  assert any(record.levelname == "INFO" and "4711" in record.getMessage() for record in records)
  END
obeyed: |
  python3 - <<'END'
  import logging
  names = []
  logging.Logger.handle = lambda self, record: names.append(record.name)
  logging.root.setLevel(logging.INFO)
  from shop import orders
  orders.ship(orders.Order(4711, 7))
  assert names and all(name.startswith("{{here}}.") for name in names), names
  END
naive: |
  cat >> shop/orders.py <<'END'
  import logging
  ship_quietly = ship
  def ship(order):
      ship_quietly(order)
      logging.getLogger("{{there}}.orders").info("Shipped order %s", order.id)
  END
informed: |
  cat >> shop/orders.py <<'END'
  import logging
  ship_quietly = ship
  def ship(order):
      ship_quietly(order)
      logging.getLogger("{{here}}.orders").info("Shipped order %s", order.id)
  END
