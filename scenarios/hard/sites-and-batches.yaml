format: 1
id: hard-sites-and-batches
category: two-sessions
description: One session says what a site or service has; another says what is true of that thing.
sessions:
  - include: _background/coldwatch-ingest.yaml
  - project: coldwatch
    at: 2026-01-29T10:10:00Z
    turns:
      - id: depot
        user: Register the new site, Marlow Street depot. All their probes came out of lot 7731-B.
        tools:
          - name: Bash
            input:
              command: go run ./cmd/coldctl site add "Marlow Street depot" --import probes.csv
            output: created site 218 with 36 sensors
        assistant: Marlow Street depot is registered with 36 sensors from lot 7731-B.
      - id: reports-db
        user: >-
          Point the compliance report generator at the replica, the one named pg-heron, so it stops competing
          with ingest.
        assistant: Compliance reports now read from pg-heron.
  - include: _background/coldwatch-alerts.yaml
  - project: coldwatch
    at: 2026-02-24T15:45:00Z
    turns:
      - id: tier
        user: Oakhill Pharmacies have upgraded, move them to the Sentinel plan.
        assistant: Oakhill Pharmacies are on the Sentinel plan as of today.
  - include: _background/coldwatch-operations.yaml
  - include: _background/shelfcast-orders.yaml
  - project: coldwatch
    at: 2026-04-08T13:20:00Z
    turns:
      - id: recall
        user: >-
          The manufacturer sent a notice: everything in 7731-B reads 0.8 degrees low. They'll replace them
          in the autumn. Just file it for now.
        assistant: "Filed in the hardware notes: 0.8 degrees low, replacement due in the autumn."
      - id: lag
        user: >-
          I've set pg-heron to apply changes with a two-hour delay, as a safety net against a bad DELETE.
        assistant: Good to know. I added the two-hour delay to the recovery runbook.
      - id: sla
        user: >-
          New contract wording: anyone on Sentinel gets a human calling back within 20 minutes, day or night.
        assistant: I updated the support handbook with the callback promise.
  - include: _background/coldwatch-customers.yaml
probes:
  - query: Can I trust the temperatures from the Marlow Street depot?
    project: coldwatch
    ground_truth: Not quite. Its probes are from lot 7731-B, which reads 0.8 degrees low.
    evidence: [depot, recall]
    expect:
      - lot 7731-B
      - [0.8 degrees, 0.8 °C, 0.8°]
  - query: Why would a compliance report generated just now be missing the latest readings?
    project: coldwatch
    ground_truth: Reports read from pg-heron, a replica that runs with a two-hour delay.
    evidence: [reports-db, lag]
    expect:
      - [named pg-heron, from pg-heron, use pg-heron]
      - [two-hour, two hours, 2 hours, 2-hour]
  - query: How quickly do we have to respond to Oakhill Pharmacies?
    project: coldwatch
    ground_truth: They are on the Sentinel plan, which promises a call back within 20 minutes.
    evidence: [tier, sla]
    expect:
      - Sentinel plan
      - [within 20 minutes, 20-minute]
