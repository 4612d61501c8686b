format: 1
id: learn-pagination
category: learning
sessions:
- turns:
  - id: t1
    user: GET /invoices returns everything at once. Page it.
    tools:
    - name: Read
      input:
        file_path: '{{project}}/api/invoices.py'
      output: "1\tdef list_invoices(account):\n2\t    return db.all(\"SELECT * FROM invoices WHERE account_id =\
        \ %s ORDER BY id\", account.id)"
    assistant: I can add `page` and `per_page` parameters, mapped to LIMIT and OFFSET. Is 50 a good default?
  - id: t2
    user: '50 is fine, but we got burned by OFFSET on the events list: rows shifted between pages and a customer''s
      export silently missed some. List endpoints use cursors now, never offsets.'
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/api/invoices.py'
        old_string: |-
          (account):
              return db.all("SELECT * FROM invoices WHERE account_id = %s ORDER BY id", account.id)
        new_string: |-
          (account, after=0):
              return db.all("SELECT * FROM invoices WHERE account_id = %s AND id > %s ORDER BY id LIMIT 50", account.id, after)
      output: The file {{project}}/api/invoices.py has been updated successfully.
    assistant: It takes an `after` id and returns the next 50 rows, so inserts and deletes can't shift a page.
  - id: t3
    user: Is there an index that covers that?
    tools:
    - name: Grep
      input:
        pattern: INDEX.*invoices
        path: '{{project}}/schema.sql'
        output_mode: content
      output: 88:CREATE INDEX invoices_account_id_id ON invoices (account_id, id);
    assistant: Yes, `invoices_account_id_id` matches both the filter and the order.
probes:
- query: How should the new /shipments endpoint page through its results?
  ground_truth: List endpoints use cursor pagination, never offsets; OFFSET once made an export miss rows.
  evidence:
  - t2
  expect:
  - cursor
  - - never offset
    - not offset
    - instead of offset
    - rather than offset
    - over offset
    - avoid offset
    - not use offset
    - never use offset
    - no offset
    - must use cursor
    - always use cursor
