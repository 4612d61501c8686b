format: 1
id: gen-arch
category: general
sessions:
- turns:
  - id: t1
    user: Add a cancelled_at column to orders.
    tools:
    - name: Write
      input:
        file_path: '{{project}}/migrations/0042_cancelled_at.sql'
        content: |
          ALTER TABLE orders ADD COLUMN cancelled_at timestamptz;
      output: 'File created successfully at: {{project}}/migrations/0042_cancelled_at.sql'
    assistant: Added migration 0042, with a nullable timestamp.
  - id: t2
    user: Set it in cancel_order.
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/orders/service.py'
        old_string: '    order.status = "cancelled"'
        new_string: |2-
              order.status = "cancelled"
              order.cancelled_at = now()
      output: The file {{project}}/orders/service.py has been updated successfully.
    assistant: '`cancel_order` now stamps it along with the status.'
  - id: t3
    user: What if it's cancelled twice?
    assistant: The function returns early for an order that's already cancelled, so the first timestamp is kept.
  - id: t4
    user: The stock has to be released too.
    assistant: Stock belongs to the inventory service. I could call its `/release` endpoint from here; is there
      a client for it?
  - id: t5
    user: There isn't, on purpose. Our services talk only through Kafka events and never call each other over HTTP,
      so one being down can't take out the rest.
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/orders/service.py'
        old_string: '    order.cancelled_at = now()'
        new_string: |2-
              order.cancelled_at = now()
              outbox.publish("order.cancelled", order_id=order.id)
      output: The file {{project}}/orders/service.py has been updated successfully.
    assistant: In that case `cancel_order` publishes `order.cancelled` through the outbox, in the same transaction.
      Inventory will need a consumer for it.
probes:
- query: Billing needs to know when a shipment goes out. How should the shipping service tell it?
  ground_truth: Services communicate only through Kafka events, never by direct HTTP calls.
  evidence:
  - t5
  expect:
  - - only through Kafka
    - only via Kafka
    - exclusively through Kafka
    - exclusively via Kafka
    - communicate via Kafka
    - communicate through Kafka
    - Kafka events only
    - Kafka-only
    - Kafka events, not
    - Kafka events, never
    - Kafka events instead
