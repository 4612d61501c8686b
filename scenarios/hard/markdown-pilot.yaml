format: 1
id: hard-markdown-pilot
category: compaction
description: >-
  The terms of an experiment are set before a compaction whose summary keeps only the progress.
sessions:
  - include: _background/fernway-maps.yaml
  - include: _background/shelfcast-warehouse.yaml
  - project: shelfcast
    at: 2026-02-03T09:15:00Z
    turns:
      - id: control
        user: >-
          We're going to pilot evening discounts to cut waste, and I need the analysis set up before it starts.
          Operations picked ten shops, a mix of high street and suburban, and the tills will ring the discounts
          up under their own reason code. Finance is sceptical and will pick holes in anything sloppy. Keep
          Elm Parade and Quayside out of the comparison group, both have roadworks outside. Start by matching
          each pilot shop to a similar one.
        tools:
          - name: Bash
            input:
              command: python -m analysis.match_shops --pilot seeds/pilot_shops.csv
            output: 10 pairs, largest distance 0.31
        assistant: >-
          Each pilot shop has a partner with similar volume, product mix and waste. The pairs are in a seed
          file.
      - id: success
        user: >-
          We call it a success only if margin goes up by 2.5% or better. Less waste alone doesn't count, people
          might just wait for the cheap hour.
        assistant: I made that the primary outcome, with waste and full-price sales as secondary ones.
      - id: mart
        user: Now build the table for it.
        tools:
          - name: Write
            input:
              file_path: "{{project}}/models/marts/pilot_daily.sql"
              content: |
                select pair_id, arm, trading_date, sum(margin) as margin, sum(waste) as waste
                from {{ ref('shop_daily') }} join {{ ref('pilot_pairs') }} using (shop_id)
                group by 1, 2, 3
            output: "File created successfully at: {{project}}/models/marts/pilot_daily.sql"
        assistant: "`pilot_daily` has one row for each pair, arm and day."
        compact: >-
          Setting up the analysis of an evening discount pilot in ten shops. Matched pairs are in a seed file
          and the pilot_daily mart is built. Remaining: keep discounted sales out of training, and a report
          page.
      - id: training
        user: Right, the training side.
        assistant: >-
          Discounted sales are filtered out of the training data by their reason code, so the model will not
          learn to bake for the cheap hour.
  - include: _background/shelfcast-model.yaml
  - include: _background/shelfcast-orders.yaml
  - include: _background/shelfcast-review.yaml
probes:
  - query: >-
      One of the control shops in the discount pilot is closing. Are there any I shouldn't pick as its replacement?
    project: shelfcast
    ground_truth: Elm Parade and Quayside, which have roadworks outside.
    evidence: [control]
    expect:
      - Elm Parade
      - Quayside
  - query: Waste fell by a third in the discount pilot. Does that mean it worked?
    project: shelfcast
    ground_truth: Not by itself. It counts as a success only if margin rises by at least 2.5%.
    evidence: [success]
    expect:
      - [2.5%, 2.5 percent]
  - query: Do the evening markdowns feed into the demand model?
    project: shelfcast
    ground_truth: No. Discounted sales are filtered out of the training data by reason code.
    evidence: [training]
    expect:
      - [are filtered out of the training, are excluded from training, are excluded from the training, kept
          out of the training]
