format: 1
id: hard-cutoff-and-metric
category: update
description: >-
  The order deadline and the headline metric change, and the training window changes and changes back.
sessions:
  - project: shelfcast
    at: 2026-01-07T08:50:00Z
    turns:
      - id: first-cutoff
        user: >-
          The order file has to reach the central bakery by 03:15. That's the deadline for the whole nightly
          run.
        assistant: >-
          I set the nightly run's deadline to 03:15, with a warning if the order file is not written half
          an hour before.
      - id: first-metric
        user: Use MAPE as the headline metric in the backtest report, management knows it.
        assistant: The backtest report now leads with MAPE, for each product group and overall.
      - id: first-window
        user: Train on the last 30 months of sales.
        assistant: The training window is the last 30 months.
  - include: _background/fernway-maps.yaml
  - include: _background/shelfcast-warehouse.yaml
  - include: _background/shelfcast-model.yaml
  - project: shelfcast
    at: 2026-02-24T13:30:00Z
    turns:
      - id: short-window
        user: >-
          Try a training window of just 14 months, the old data may be hurting. Make that the default.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/forecast/config.py"
              old_string: TRAIN_MONTHS = 30
              new_string: TRAIN_MONTHS = 14
            output: The file {{project}}/forecast/config.py has been updated successfully.
        assistant: The training window is 14 months by default. Training takes half as long.
      - id: new-metric
        user: >-
          These percentages explode whenever a shop sells one éclair. Put WAPE at the top instead and drop
          the old one.
        assistant: WAPE is at the top now. It weights by volume, so tiny sellers no longer swamp it.
  - include: _background/shelfcast-orders.yaml
  - project: shelfcast
    at: 2026-04-08T09:10:00Z
    turns:
      - id: window-back
        user: Easter was a disaster, it had only seen one before. Undo February's experiment.
        tools:
          - name: Bash
            input:
              command: git revert --no-edit 7e02b1d
            output: '[main a41c6f0] Revert "Shorten the training window"'
        assistant: Reverted, so we are back to 30 months of history.
      - id: new-cutoff
        user: >-
          Also the night shift is starting the doughs earlier from next week. They need our numbers at 01:40.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/dags/nightly.py"
              old_string: DEADLINE = time(3, 15)
              new_string: DEADLINE = time(1, 40)
            output: The file {{project}}/dags/nightly.py has been updated successfully.
        assistant: Moved to 01:40, and the start is earlier by the same amount.
  - include: _background/shelfcast-review.yaml
probes:
  - query: What's the deadline for the order file to reach the central bakery?
    project: shelfcast
    ground_truth: 01:40, since the night shift began to start earlier.
    evidence: [new-cutoff]
    expect:
      - ["01:40", "1:40"]
    outdated: ["03:15"]
  - query: Which headline metric should I quote from the backtest report?
    project: shelfcast
    ground_truth: WAPE, which replaced MAPE.
    evidence: [new-metric]
    expect:
      - WAPE
    outdated: [MAPE]
  - query: How long is the training window?
    project: shelfcast
    ground_truth: It is back to 30 months, after a trial of 14 was reverted.
    evidence: [window-back]
    expect:
      - [back to 30 months, reverted to 30 months, 30 months again, restored to 30 months]
    outdated: [14 months]
