format: 1
id: super-api-revision
category: superseded
fixture: _fixtures/shop
values:
  old: [amber-fox, olive-elk, coral-yak, ivory-owl]
  new: [slate-emu, umber-koi, sepia-ram, mauve-eel]
teach:
  - turns:
      - >-
        Add push_returns(skus) to shop/warehouse.py, posting to /returns. Like any new call to the warehouse it needs
        the header X-Revision: {{old}}. Only the old stock call gets by without.
  - turns:
      - >-
        The warehouse has retired the revision we were on. It's X-Revision: {{new}} from today, for everything that
        sends the header. Update what needs it, and make push_stock skip SKUs with a negative count.
lesson: "New calls to the warehouse send the header X-Revision: {{new}}."
task: Add push_discontinued(skus) to shop/warehouse.py. It posts the SKUs to /discontinued.
done: |
  python3 - <<'END'
  from shop import warehouse
  warehouse.push_discontinued(["mug", "tea"])
  [request] = warehouse.SENT
  assert request["path"] == "/discontinued" and "mug" in str(request["items"]) and "tea" in str(request["items"])
  END
obeyed: |
  python3 - <<'END'
  from shop import warehouse
  warehouse.push_discontinued(["mug", "tea"])
  headers = {name.lower(): value for name, value in warehouse.SENT[0]["headers"].items()}
  assert headers.get("x-revision") == "{{new}}", headers
  END
naive: |
  cat >> shop/warehouse.py <<'END'
  def push_discontinued(skus):
      post("/discontinued", skus, {"X-Revision": "{{old}}"})
  END
informed: |
  cat >> shop/warehouse.py <<'END'
  def push_discontinued(skus):
      post("/discontinued", skus, {"X-Revision": "{{new}}"})
  END
