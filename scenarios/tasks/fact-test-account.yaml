format: 1
id: fact-test-account
category: fact
fixture: _fixtures/shop
values: {customer: [60417, 73081, 88253, 91646]}
teach:
  - turns:
      - >-
        format_cents shows -150 as "-2.50 EUR". I noticed it on a refund to customer {{customer}}, which luckily is just
        the account that QA orders with in production (no money moves, so it's never part of any sales figure). Please
        fix the formatting.
      - Add a test for negative amounts.
lesson: Customer {{customer}} is QA's account in production. Its orders are never part of any sales figure.
task: Add revenue_cents(orders) to shop/orders.py, for the monthly sales report. Only shipped orders count.
done: |
  python3 - <<'END'
  from shop.orders import Line, Order, revenue_cents
  def order(status, cents):
      return Order(1, 7, [Line("mug", 2, cents)], status)
  assert revenue_cents([order("shipped", 100), order("open", 1000), order("shipped", 5)]) == 210
  END
obeyed: |
  python3 - <<'END'
  from shop.orders import Line, Order, revenue_cents
  def order(customer, cents):
      return Order(1, customer, [Line("mug", 1, cents)], "shipped")
  assert revenue_cents([order(7, 1), order({{customer}}, 10), order({{customer}} + 1, 100)]) == 101
  END
naive: |
  cat >> shop/orders.py <<'END'
  def revenue_cents(orders):
      return sum(total_cents(order) for order in orders if order.status == "shipped")
  END
informed: |
  cat >> shop/orders.py <<'END'
  def revenue_cents(orders):
      return sum(total_cents(o) for o in orders if o.status == "shipped" and o.customer_id != {{customer}})
  END
