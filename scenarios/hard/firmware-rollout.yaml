format: 1
id: hard-firmware-rollout
category: compaction
description: A rollout is planned over a session that is compacted twice.
sessions:
  - include: _background/coldwatch-ingest.yaml
  - include: _background/coldwatch-alerts.yaml
  - project: coldwatch
    at: 2026-03-04T09:00:00Z
    turns:
      - id: exclusions
        user: >-
          We're building staged firmware rollouts. Background: last time we pushed to everything at once,
          a few dozen gateways didn't come back, and I spent a week driving round with a serial cable. So
          I want waves, a pause button, and a record of who started what. Boards of revision C2 must be left
          out altogether, their spare partition is too small. The CLI comes first, the web page can wait.
        assistant: >-
          I will start with a rollouts table and a planner that picks the gateways for each wave, with the
          exclusion built into the planner.
      - id: window
        user: >-
          Installs only between 01:00 and 03:30 site time, when the doors are shut and a gap in the data matters
          least.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/internal/rollout/plan.go"
              old_string: return true
              new_string: return window.Contains(now.In(site.Location))
            output: The file {{project}}/internal/rollout/plan.go has been updated successfully.
        assistant: Gateways download at any time and install only inside that window.
        compact: >-
          Building staged firmware rollouts with waves, pausing and an audit record. The table and planner
          exist in internal/rollout. The CLI is next.
      - id: cli
        user: Now the commands.
        tools:
          - name: Bash
            input:
              command: go test ./internal/rollout/ ./cmd/coldctl/
            output: "ok  \tcoldwatch/internal/rollout\t0.412s\nok  \tcoldwatch/cmd/coldctl\t0.230s"
        assistant: "`coldctl rollout` has start, pause, resume and status, and each writes an audit row."
      - id: halt
        user: It should stop by itself if more than 4% of a wave hasn't checked back in.
        assistant: The rollout pauses when over 4% of a wave stays silent, and resuming needs a reason.
        compact: >-
          Staged firmware rollouts are implemented: planner, coldctl commands, audit rows and an automatic
          pause. Tests pass. Documentation remains.
      - id: docs
        user: Finish with a paragraph for the README.
        assistant: >-
          Added a section on starting, watching and pausing a rollout, with an example of the status output.
  - include: _background/coldwatch-operations.yaml
  - include: _background/shelfcast-orders.yaml
  - include: _background/coldwatch-customers.yaml
probes:
  - query: Are there any gateways that mustn't get the new firmware?
    project: coldwatch
    ground_truth: Boards of revision C2 are excluded, because their spare partition is too small.
    evidence: [exclusions]
    expect:
      - C2
  - query: A customer wants to know at what time of day their gateway might reboot for an update.
    project: coldwatch
    ground_truth: Between 01:00 and 03:30, site time.
    evidence: [window]
    expect:
      - ["03:30", "3:30"]
  - query: What failure rate halts a firmware rollout?
    project: coldwatch
    ground_truth: It pauses when more than 4% of a wave does not check back in.
    evidence: [halt]
    expect:
      - [4%, 4 percent, four percent]
