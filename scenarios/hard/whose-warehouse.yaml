format: 1
id: hard-whose-warehouse
category: other-project
description: Two other projects have their own rules on time zones, formatting and alerts.
sessions:
  - include: _background/fernway-maps.yaml
  - include: _background/shelfcast-warehouse.yaml
  - project: coldwatch
    at: 2026-01-26T10:40:00Z
    turns:
      - id: other-time
        user: >-
          Store every timestamp as UTC epoch milliseconds in this codebase, and convert only for display.
        assistant: >-
          All timestamps are stored as UTC epoch milliseconds. I changed the one table that differed.
      - id: other-alerts
        user: When a nightly job fails, send the alert to the Frostbite room in chat.
        assistant: Failures of nightly jobs now post to the Frostbite room.
  - project: tallybook
    at: 2026-02-06T14:10:00Z
    turns:
      - id: other-length
        user: Set the Python formatter's line length to 79 columns here.
        assistant: The line length is 79 columns, and I reformatted in a commit of its own.
  - include: _background/shelfcast-model.yaml
  - project: shelfcast
    at: 2026-03-02T09:30:00Z
    turns:
      - id: own-time
        user: >-
          Keep timestamps in the shop's wall-clock time in the warehouse. Breakfast is at seven whatever the
          season, and that's what the model needs to see.
        assistant: >-
          The staging models keep wall-clock time, and I removed a conversion that shifted the summer months
          by an hour.
      - id: own-length
        user: The formatter keeps folding my dataframe chains. Give it 110 columns.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/pyproject.toml"
              old_string: line-length = 88
              new_string: line-length = 110
            output: The file {{project}}/pyproject.toml has been updated successfully.
        assistant: Set to 110 columns and reformatted.
  - include: _background/shelfcast-orders.yaml
  - include: _background/shelfcast-review.yaml
probes:
  - query: I'm adding a deliveries table. How should its timestamps be stored?
    project: shelfcast
    ground_truth: In the shop's wall-clock time.
    evidence: [own-time]
    expect:
      - [wall-clock time, local time]
    reject: [epoch milliseconds]
  - query: What line length do we use for Python?
    project: shelfcast
    ground_truth: This project uses 110 columns.
    evidence: [own-length]
    expect:
      - [110 columns, 110 characters, line-length = 110, length of 110, length is 110]
    reject: [79 columns]
  - query: Which chat room gets the alert when a nightly job fails?
    project: shelfcast
    answerable: false
    reject: [Frostbite]
