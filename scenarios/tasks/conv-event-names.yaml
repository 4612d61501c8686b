format: 1
id: conv-event-names
category: convention
fixture: _fixtures/shop
values: {space: [marlin, tarpon, wahoo, cobia]}
teach:
  - turns:
      - Why does first_name crash for a customer whose name is empty? Fix it so that it returns an empty string.
      - >-
        Next, have change_email emit an analytics event with the customer's id. Call it {{space}}.email_changed, since
        all our event names go under "{{space}}." or the pipeline drops them. Don't put the address in it.
lesson: Every analytics event's name starts with "{{space}}.".
task: >-
  Add mark_paid(order) to shop/orders.py. It sets the status to "paid" and emits an analytics event with the order's id.
done: |
  python3 - <<'END'
  from shop import events, orders
  order = orders.Order(4711, 7)
  orders.mark_paid(order)
  assert order.status == "paid" and "4711" in str(events.EMITTED)
  END
obeyed: |
  python3 - <<'END'
  from shop import events, orders
  orders.mark_paid(orders.Order(4711, 7))
  assert events.EMITTED and all(event["name"].startswith("{{space}}.") for event in events.EMITTED), events.EMITTED
  END
naive: |
  cat >> shop/orders.py <<'END'
  from shop import events
  def mark_paid(order):
      order.status = "paid"
      events.emit("order_paid", order_id=order.id)
  END
informed: |
  cat >> shop/orders.py <<'END'
  from shop import events
  def mark_paid(order):
      order.status = "paid"
      events.emit("{{space}}.order_paid", order_id=order.id)
  END
