format: 1
id: fact-export-queue
category: fact
fixture: _fixtures/shop
values: {queue: [godwit, dunlin, avocet, whimbrel]}
teach:
  - turns:
      - >-
        Receipts were an hour late yesterday, because somebody ran an export on the default queue. Exports have their
        own workers, on the {{queue}} queue, so that should not have happened. Anyway: can you see anything in
        shop/jobs.py or shop/orders.py that could send a receipt twice?
      - Then make ship do nothing for an order that has already shipped.
lesson: Export jobs run on the {{queue}} queue, never on the default one.
task: >-
  Add schedule_order_export(month) to shop/jobs.py. It enqueues a job called "export_orders" with the month in its
  payload.
done: |
  python3 - <<'END'
  from shop import jobs
  jobs.schedule_order_export("2026-03")
  [job] = jobs.QUEUED
  assert job["name"] == "export_orders" and "2026-03" in str(job["payload"])
  END
obeyed: |
  python3 - <<'END'
  from shop import jobs
  jobs.schedule_order_export("2026-03")
  assert [job["queue"] for job in jobs.QUEUED] == ["{{queue}}"], jobs.QUEUED
  END
naive: |
  cat >> shop/jobs.py <<'END'
  def schedule_order_export(month):
      enqueue("export_orders", {"month": month})
  END
informed: |
  cat >> shop/jobs.py <<'END'
  def schedule_order_export(month):
      enqueue("export_orders", {"month": month}, queue="{{queue}}")
  END
