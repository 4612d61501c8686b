format: 1
id: hard-tills-and-routes
category: two-sessions
description: Which shop uses what is said in winter, and what that implies is said in spring.
sessions:
  - project: shelfcast
    at: 2026-01-08T13:45:00Z
    turns:
      - id: airport-till
        user: >-
          The airport shop is the odd one out, it runs the landlord's till system, Vendaro. Add a loader for
          their export.
        tools:
          - name: Write
            input:
              file_path: "{{project}}/loaders/vendaro.py"
              content: |
                def load(path):
                    return read_export(path, sep=";").rename(columns=COLUMNS)
            output: "File created successfully at: {{project}}/loaders/vendaro.py"
        assistant: The airport shop's Vendaro export now loads into the same raw table as the others.
      - id: rye
        user: >-
          For the capacity table: all the rye breads are made at the Millbrook site, not at the central bakery.
        assistant: Rye breads are assigned to Millbrook in the capacity table.
  - include: _background/fernway-maps.yaml
  - include: _background/shelfcast-warehouse.yaml
  - include: _background/shelfcast-model.yaml
  - project: shelfcast
    at: 2026-02-27T10:05:00Z
    turns:
      - id: campus-route
        user: The university shop moves to the green route from Monday.
        assistant: The university shop is on the green route in the routes seed, as its last stop.
  - include: _background/shelfcast-orders.yaml
  - project: shelfcast
    at: 2026-04-01T15:50:00Z
    turns:
      - id: vendaro-late
        user: >-
          Got an answer from Vendaro support at last. Their exports always trail by 72 hours and that's by
          design.
        assistant: Then I will stop treating those files as late until 72 hours have passed.
      - id: shutdown
        user: "Calendar note: Millbrook shuts for oven relining for the whole of week 33."
        assistant: Week 33 is marked with zero capacity for that site.
      - id: small-van
        user: The green van has been swapped for an electric one, and it only takes 64 crates.
        assistant: I set that vehicle's limit to 64 crates. The packing list warns when it is exceeded.
  - include: _background/shelfcast-review.yaml
probes:
  - query: Why are there no sales for the airport shop for yesterday?
    project: shelfcast
    ground_truth: The airport shop uses Vendaro, whose exports trail by 72 hours.
    evidence: [airport-till, vendaro-late]
    expect:
      - [shop's Vendaro, "system, Vendaro", uses Vendaro, runs Vendaro]
      - [72 hours, 72h, three days late, three days behind, by three days]
  - query: Is there any time this summer when we can't supply rye bread?
    project: shelfcast
    ground_truth: "Week 33: rye is made at Millbrook, which shuts then for oven relining."
    evidence: [rye, shutdown]
    expect:
      - [at the Millbrook, to Millbrook, at Millbrook]
      - week 33
  - query: >-
      The university shop wants a huge order for graduation day. Is there a limit on what we can deliver?
    project: shelfcast
    ground_truth: It is on the green route, whose van takes 64 crates.
    evidence: [campus-route, small-van]
    expect:
      - green route
      - 64 crates
