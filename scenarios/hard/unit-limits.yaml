format: 1
id: hard-unit-limits
category: lookalike
description: Five kinds of cold unit have ranges and reporting intervals that are easy to mix up.
sessions:
  - include: _background/coldwatch-ingest.yaml
  - project: coldwatch
    at: 2026-01-28T10:15:00Z
    turns:
      - id: dairy
        user: >-
          Add a preset for dairy fridges: temperature range 1 to 5 degrees, reporting every 6 minutes.
        assistant: >-
          The dairy fridge preset has a temperature range of 1 to 5 degrees and reports every 6 minutes.
      - id: vaccine
        user: >-
          And a preset for vaccine fridges: temperature range 2 to 8 degrees, reporting every 45 seconds.
        assistant: >-
          The vaccine fridge preset has a temperature range of 2 to 8 degrees and reports every 45 seconds.
  - include: _background/coldwatch-alerts.yaml
  - project: coldwatch
    at: 2026-03-03T14:50:00Z
    turns:
      - id: fish-ask
        user: The fishmonger's counters don't fit any preset we have.
        tools:
          - name: Read
            input:
              file_path: "{{project}}/internal/preset/presets.go"
            output: 1→var All = []Preset{Dairy, Vaccine}
        assistant: There are only two so far. What limits does their inspector ask for?
      - id: fish
        user: Between -1 and 2, it's all on ice. Have them check in every 3 minutes.
        assistant: Added, from -1 to 2, checking in every 3 minutes.
  - include: _background/coldwatch-operations.yaml
  - include: _background/shelfcast-orders.yaml
  - project: coldwatch
    at: 2026-04-07T09:20:00Z
    turns:
      - id: flowers
        user: >-
          New customer is a florist. Preset for flower fridges: temperature range 3 to 7 degrees, reporting
          every 14 minutes.
        assistant: >-
          The flower fridge preset has a temperature range of 3 to 7 degrees and reports every 14 minutes.
      - id: blood
        user: >-
          The hospital wants one for blood bags as well. It's like the vaccine one but tighter, 2 to 6, same
          cadence.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/internal/preset/presets.go"
              old_string: Fish, Flowers}
              new_string: Fish, Flowers, Blood}
            output: The file {{project}}/internal/preset/presets.go has been updated successfully.
        assistant: Added with limits of 2 to 6, and everything else copied over.
  - include: _background/coldwatch-customers.yaml
probes:
  - query: What temperature range does the preset for fish counters use?
    project: coldwatch
    ground_truth: Fish counters are kept from -1 to 2 degrees.
    evidence: [fish-ask, fish]
    expect:
      - [1 and 2, 1 to 2]
  - query: What's the allowed range for a milk and yoghurt fridge?
    project: coldwatch
    ground_truth: The dairy preset allows 1 to 5 degrees.
    evidence: [dairy]
    expect:
      - [1 to 5, 1 and 5, 1-5]
  - query: How often do sensors on the blood preset report?
    project: coldwatch
    ground_truth: "Every 45 seconds: the blood preset has the same cadence as the vaccine one."
    category: two-sessions
    evidence: [vaccine, blood]
    expect:
      - 45 seconds
      - [same cadence, same interval, same reporting interval]
