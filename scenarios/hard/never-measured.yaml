format: 1
id: hard-never-measured
category: no-answer
description: >-
  Costs, a planned shop and hot drinks are touched on, and the figures asked for are never given.
sessions:
  - include: _background/fernway-maps.yaml
  - include: _background/shelfcast-warehouse.yaml
  - project: shelfcast
    at: 2026-02-05T15:30:00Z
    turns:
      - id: flour
        user: Could we turn the bake plan into an ingredient order, flour and butter and so on?
        tools:
          - name: Bash
            input:
              command: ls seeds
            output: opening_calendar.csv  product_successors.csv  products.csv  routes.csv
        assistant: >-
          Only with recipes, and we have none in the warehouse. If production can export them, it is one join
          and a sum.
      - id: flour-later
        user: I'll ask them some time. They're protective of those.
        assistant: Quantities for each batch would be enough; we would not need the method.
  - include: _background/shelfcast-model.yaml
  - include: _background/shelfcast-orders.yaml
  - project: shelfcast
    at: 2026-03-31T11:15:00Z
    turns:
      - id: new-shop
        user: >-
          There's talk of a new shop by the hospital, nothing signed. Would the pipeline cope with a shop
          that has no history?
        assistant: >-
          It would run, but the forecasts would be poor for the first weeks. Borrowing the pattern of a similar
          shop would help, and I can add that once there is something definite.
  - include: _background/shelfcast-review.yaml
probes:
  - query: How much butter goes into one batch of croissants?
    project: shelfcast
    answerable: false
  - query: On what date does the hospital shop open?
    project: shelfcast
    answerable: false
  - query: Who is our flour supplier?
    project: shelfcast
    answerable: false
