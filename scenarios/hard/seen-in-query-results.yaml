format: 1
id: hard-seen-in-query-results
category: tool-output
description: Query results and logs hold facts beyond the one that was asked for.
sessions:
  - include: _background/fernway-maps.yaml
  - include: _background/shelfcast-warehouse.yaml
  - project: shelfcast
    at: 2026-01-27T09:35:00Z
    turns:
      - id: coverage
        user: How many rows are in the raw till table, roughly?
        tools:
          - name: Bash
            input:
              command: python scripts/sql.py "select count(*), min(sold_at), max(sold_at) from raw.till_lines"
            output: |-
              count      min                  max
              214880113  2021-08-16 06:02:11  2026-01-26 19:58:40
        assistant: About 215 million.
      - id: timeout
        user: My ad hoc query just died. Can you get me pastry sales by hour for last year?
        tools:
          - name: Bash
            input:
              command: python scripts/sql.py -f scratch/pastry_hours.sql
            error: |-
              Exit code 1
              canceling statement: role "analyst" has statement_timeout = 420s
          - name: Bash
            input:
              command: >-
                python scripts/sql.py -f scratch/pastry_hours_from_mart.sql --out scratch/pastry_hours.csv
            output: 15 rows written
        assistant: >-
          I rewrote it to read from the hourly mart instead of the raw lines, and the result is in `scratch/pastry_hours.csv`.
          The peak is between seven and eight.
  - include: _background/shelfcast-model.yaml
  - include: _background/shelfcast-orders.yaml
  - project: shelfcast
    at: 2026-03-25T14:20:00Z
    turns:
      - id: weather
        user: Check that the weather fetch still works after the library upgrade.
        tools:
          - name: Bash
            input:
              command: python -m forecast.weather --shop 12 --verbose
            output: |-
              GET /v2/daily?days=16 -> 200
              Deprecation: /v2 will be switched off on 2026-10-31, migrate to /v3
              parsed 16 days, 0 missing
        assistant: "It works: the request succeeds and every day is parsed."
  - include: _background/shelfcast-review.yaml
probes:
  - query: How far back does our till data go?
    project: shelfcast
    ground_truth: The earliest till line is from 2021-08-16.
    evidence: [coverage]
    expect:
      - [2021-08, August 2021, "August 16, 2021"]
  - query: How long can a query run under the analyst role before it's killed?
    project: shelfcast
    ground_truth: The analyst role has a statement timeout of 420 seconds, or seven minutes.
    evidence: [timeout]
    expect:
      - [420s, 420 seconds, seven minutes, 7 minutes]
  - query: Is there anything we have to do about the weather API this year?
    project: shelfcast
    ground_truth: Yes. Its v2 is switched off on 2026-10-31, so the fetch must move to v3.
    evidence: [weather]
    expect:
      - ["2026-10-31", 31 October, October 31]
      - v3
