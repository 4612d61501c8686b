format: 1
id: hard-retention-and-delay
category: update
description: >-
  Retention, the alert delay and the SMS provider all change, each for a reason given at the time.
sessions:
  - project: coldwatch
    at: 2026-01-06T09:30:00Z
    turns:
      - id: first-retention
        user: Add a retention policy. We keep raw readings for 90 days and then only the rollups.
        tools:
          - name: Write
            input:
              file_path: "{{project}}/migrations/0031_retention.sql"
              content: |
                SELECT add_retention_policy('readings', INTERVAL '90 days');
            output: "File created successfully at: {{project}}/migrations/0031_retention.sql"
        assistant: Raw readings are kept for 90 days. The rollups have no retention policy and stay.
      - id: first-delay
        user: A fridge has to be too warm for 10 minutes before we alert. Doors get opened.
        assistant: An alert fires once a fridge has been too warm for 10 minutes without a break.
      - id: first-sms
        user: We send text messages through Textbarrow. Wire that up.
        assistant: Text messages go through Textbarrow, behind a small sender interface.
  - include: _background/coldwatch-ingest.yaml
  - include: _background/coldwatch-alerts.yaml
  - project: coldwatch
    at: 2026-02-25T13:10:00Z
    turns:
      - id: new-retention
        user: >-
          The pharmacy chain's auditor wants every individual sample from the last inspection cycle, not averages.
          Stretch it to 26 months and turn on compression so we can afford it.
        tools:
          - name: Bash
            input:
              command: psql -f migrations/0044_longer_history.sql
            output: |-
              remove_retention_policy
              add_retention_policy
              add_compression_policy
        assistant: >-
          Now 26 months, with older chunks compressed. What had already been dropped cannot be brought back.
  - include: _background/coldwatch-operations.yaml
  - include: _background/shelfcast-orders.yaml
  - project: coldwatch
    at: 2026-04-02T10:45:00Z
    turns:
      - id: new-delay
        user: >-
          Restocking takes longer than we thought and shops are ignoring us because of the noise. Make the
          grace period 25 minutes.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/internal/alert/defaults.go"
              old_string: "Grace: 10 * time.Minute"
              new_string: "Grace: 25 * time.Minute"
            output: The file {{project}}/internal/alert/defaults.go has been updated successfully.
        assistant: >-
          The grace period is 25 minutes. On last week's data that removes two thirds of the noise and none
          of the real failures.
      - id: new-sms
        user: >-
          Also, the contract with Pingmoor is signed, they're half the price. Cut over today and delete the
          old client.
        assistant: >-
          All SMS goes out through Pingmoor now. A test to your phone was delivered, and the old client is
          gone.
  - include: _background/coldwatch-customers.yaml
probes:
  - query: A customer asks how long we keep raw readings. What do I tell them?
    project: coldwatch
    ground_truth: Raw readings are kept for 26 months, up from 90 days.
    evidence: [new-retention]
    expect:
      - 26 months
    outdated: [90 days]
  - query: How long does a fridge have to be too warm before we alert?
    project: coldwatch
    ground_truth: For 25 minutes; it used to be 10.
    evidence: [new-delay]
    expect:
      - [25 minutes, 25 min]
    outdated: [10 minutes]
  - query: Text messages aren't arriving. Whose status page should I check?
    project: coldwatch
    ground_truth: Pingmoor's. It replaced Textbarrow as the SMS provider.
    evidence: [new-sms]
    expect:
      - Pingmoor
    outdated: [Textbarrow]
