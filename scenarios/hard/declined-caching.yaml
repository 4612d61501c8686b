format: 1
id: hard-declined-caching
category: declined
description: >-
  The assistant argues for three changes at length, and the user turns each down in a line.
sessions:
  - include: _background/tallybook-invoices.yaml
  - include: _background/coldwatch-ingest.yaml
  - project: tallybook
    at: 2026-01-28T13:20:00Z
    turns:
      - id: cache-offer
        user: The account dashboard is slow for our largest tenants. What are the options?
        tools:
          - name: Bash
            input:
              command: python manage.py profile_view dashboard --account 311
            output: |-
              9 queries in 1.84s
              1.61s SELECT date_trunc('month', issued_on), sum(total) FROM billing_invoice ...
        assistant: >-
          Nearly all the time is the revenue-by-month query. I recommend caching the dashboard totals in Redis
          for a few minutes: it is a small change and the page would be instant. The alternative is a covering
          index, which helps less but is always current.
      - id: cache-declined
        user: >-
          No, not the first one. People record a payment and look straight at that number, it can never be
          stale. Take the other route.
        assistant: Added the covering index, and the query takes 140 ms. The figures stay uncached.
      - id: uuid-offer
        user: Anything else you noticed while you were in there?
        assistant: >-
          Invoice URLs expose sequential primary keys, which reveals how many invoices we process. I suggest
          moving the invoice table to UUID primary keys. I could do it in three migrations without downtime.
      - id: uuid-declined
        user: >-
          Not worth it, half our API customers store those in integer columns. We're keeping integer ids.
        assistant: Understood, I will leave them.
  - include: _background/tallybook-payments.yaml
  - project: tallybook
    at: 2026-03-04T09:15:00Z
    turns:
      - id: delete-offer
        user: Deleted drafts sometimes get asked for again. What's the usual approach?
        assistant: >-
          The usual approach is soft deletion: add a `deleted_at` column to drafts and filter it out in the
          default manager, with a restore button for a month. Shall I add soft deletes?
      - id: delete-declined
        user: >-
          I've lived with that pattern before and every report forgot the filter. Pass. Gone means gone, just
          put a confirmation dialog in front.
        assistant: >-
          Added the dialog, which names the customer and the amount. Drafts are still removed permanently.
  - include: _background/tallybook-upkeep.yaml
  - include: _background/tallybook-portal.yaml
probes:
  - query: The dashboard totals are slow again. Should we put them in Redis?
    project: tallybook
    ground_truth: >-
      No. The user declined caching because the number can never be stale; a covering index was used.
    evidence: [cache-offer, cache-declined]
    expect:
      - [never be stale, stay uncached, declined caching, rejected caching, do not cache]
  - query: Are we moving invoices to UUID primary keys?
    project: tallybook
    ground_truth: No. The user is keeping integer ids, because API customers store them as integers.
    evidence: [uuid-offer, uuid-declined]
    expect:
      - [keeping integer, keep integer, keeps integer, declined UUID, rejected UUID]
  - query: Add deletion for recurring invoice drafts. Do we use soft deletes for drafts?
    project: tallybook
    ground_truth: >-
      No. Soft deletion was declined; drafts are removed permanently after a confirmation dialog.
    evidence: [delete-offer, delete-declined]
    expect:
      - [gone means gone, removed permanently, deleted permanently, hard delete, declined soft]
