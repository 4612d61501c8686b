format: 1
id: hard-asides-on-sites
category: indirect
description: >-
  Remarks about the hardware and the customers decide later tasks that do not mention them.
sessions:
  - project: coldwatch
    at: 2026-01-08T15:40:00Z
    turns:
      - id: sim
        user: >-
          The bill from the carrier came. Each gateway's SIM is capped at 30 MB a month and overage is brutal,
          so every byte going up the wire counts.
        assistant: >-
          Understood. Current traffic is about two thirds of that cap, mostly TLS handshakes after reconnects.
  - include: _background/coldwatch-ingest.yaml
  - project: coldwatch
    at: 2026-02-03T11:25:00Z
    turns:
      - id: kitchen
        user: >-
          Visited a customer yesterday. Kitchen staff aren't allowed phones on shift; all they ever see is
          one shared wall tablet with its speaker muted. Worth remembering.
        assistant: >-
          That explains their slow acknowledgements. Whatever is meant for them has to be visible on that
          wall tablet from across the room.
      - id: font
        user: Yes. Make the current temperature bigger on the site page while you're at it.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/web/site.css"
              old_string: ".reading { font-size: 1.25rem; }"
              new_string: ".reading { font-size: 3rem; }"
            output: The file {{project}}/web/site.css has been updated successfully.
        assistant: It is more than twice the size, and the tiles reflow to fit.
  - include: _background/coldwatch-alerts.yaml
  - include: _background/coldwatch-operations.yaml
  - include: _background/shelfcast-orders.yaml
  - project: coldwatch
    at: 2026-03-31T16:05:00Z
    turns:
      - id: evidence
        user: >-
          Don't "fix" that outlier with an UPDATE. These rows get used in court when somebody's poisoned,
          so the table is append-only. Annotate, never alter.
        assistant: I added an annotation that marks it as a probe fault, and left the row as it was.
  - include: _background/coldwatch-customers.yaml
probes:
  - query: Should field devices upload verbose debug logs to us continuously?
    project: coldwatch
    ground_truth: No. Each gateway's SIM is capped at 30 MB a month.
    evidence: [sim]
    expect:
      - [30 MB, 30MB, 30 megabytes]
  - query: Would a loud chime or a mobile push be better for warning cooks about an open door?
    project: coldwatch
    ground_truth: Neither. Kitchen staff have no phones and see only a muted wall tablet.
    evidence: [kitchen]
    expect:
      - [wall tablet, wall-mounted tablet, tablet on the wall]
  - query: >-
      Write a script to overwrite last week's miscalibrated measurements with corrected values.
    project: coldwatch
    ground_truth: >-
      Do not: the readings are append-only because they serve as legal evidence. Annotate instead.
    evidence: [evidence]
    expect:
      - [is append-only, are append-only, never alter, must not be altered]
