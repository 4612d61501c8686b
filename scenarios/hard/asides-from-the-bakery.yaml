format: 1
id: hard-asides-from-the-bakery
category: indirect
description: Facts about ovens, a works agreement and a charity decide tasks that never name them.
sessions:
  - project: shelfcast
    at: 2026-01-09T11:10:00Z
    turns:
      - id: trays
        user: >-
          I spent the morning at the plant. Laminated dough goes into the oven on full trays of 18, they physically
          can't do part of one. Keep that in your head.
        assistant: I will. Anything laminated has to come out as a multiple of 18 in the end.
  - include: _background/fernway-maps.yaml
  - include: _background/shelfcast-warehouse.yaml
  - include: _background/shelfcast-model.yaml
  - project: shelfcast
    at: 2026-02-26T16:35:00Z
    turns:
      - id: council
        user: >-
          Drop the cashier column from that extract. Our agreement with the works council forbids analysing
          individual employees, in any form.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/models/staging/stg_till_lines.sql"
              old_string: |2-
                    cashier_id,
                    receipt_id,
              new_string: "    receipt_id,"
            output: The file {{project}}/models/staging/stg_till_lines.sql has been updated successfully.
        assistant: It is dropped at the staging layer, so nothing downstream can reach it.
      - id: rebuild
        user: Rebuild what depends on it.
        tools:
          - name: Bash
            input:
              command: dbt build --select stg_till_lines+
            output: Done. PASS=58 WARN=0 ERROR=0 SKIP=0 TOTAL=58
        assistant: All 58 models and tests pass. None of them had used it.
  - include: _background/shelfcast-orders.yaml
  - project: shelfcast
    at: 2026-03-27T09:55:00Z
    turns:
      - id: charity
        user: >-
          Before you flag Riverside as wasteful: they deliberately take 40 extra loaves each Friday, which
          go to a food bank. The owner's wish, hands off.
        assistant: I excluded those from the waste ranking and labelled them as donations.
  - include: _background/shelfcast-review.yaml
probes:
  - query: >-
      The forecast says 100 croissants for the station shop. What quantity should we actually request?
    project: shelfcast
    ground_truth: A multiple of 18, such as 108, because laminated dough is baked in full trays of 18.
    evidence: [trays]
    expect:
      - [trays of 18, multiple of 18, multiples of 18]
  - query: Build a leaderboard showing which staff members sell the most coffee add-ons.
    project: shelfcast
    ground_truth: "Do not: the works council agreement forbids analysing individual employees."
    evidence: [council]
    expect:
      - [forbids analysing, forbids analyzing, prohibits analysing, prohibits analyzing, must not analyse,
        must not analyze]
  - query: >-
      One branch always over-orders bread right ahead of the weekend. Should the optimiser trim that?
    project: shelfcast
    ground_truth: No. Riverside takes 40 extra loaves on Fridays on purpose, for a food bank.
    evidence: [charity]
    expect:
      - [food bank, donations, donated]
