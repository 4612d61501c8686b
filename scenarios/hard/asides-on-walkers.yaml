format: 1
id: hard-asides-on-walkers
category: indirect
description: >-
  What the user said about walkers and licences bears on tasks that are worded quite differently.
sessions:
  - project: fernway
    at: 2026-01-07T16:00:00Z
    turns:
      - id: gloves
        user: >-
          Came back from testing on the ridge. Half our people wear gloves and have numb fingers, so nothing
          tappable smaller than 56 points, and never rely on pinching or long presses.
        assistant: I raised the shared minimum to 56 points. Two controls in the toolbar grew as a result.
  - include: _background/fernway-maps.yaml
  - project: fernway
    at: 2026-02-04T09:25:00Z
    turns:
      - id: home
        user: >-
          A woman wrote in that a stranger worked out where she lives from a walk she'd posted. Anything leaving
          the account must have its first and last 400 metres trimmed off.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/src/share/prepare.ts"
              old_string: return hike.points;
              new_string: return trimEnds(hike.points, 400);
            output: The file {{project}}/src/share/prepare.ts has been updated successfully.
        assistant: >-
          Trimming now happens on the device, before anything is published. The owner still sees the whole
          walk.
      - id: reply
        user: Draft an answer to her too.
        assistant: >-
          "Thank you for telling us, and we are sorry. We have changed the app so that this cannot happen
          again, and your earlier posts have been updated. If you would like any of them removed altogether,
          we will do it today."
  - include: _background/tallybook-payments.yaml
  - include: _background/fernway-sync.yaml
  - include: _background/fernway-release.yaml
  - project: fernway
    at: 2026-03-25T13:45:00Z
    turns:
      - id: licence
        user: >-
          Our lawyer went through the dependency list. Nothing under GPL or AGPL can be linked in, since we
          distribute closed binaries.
        tools:
          - name: Bash
            input:
              command: npx license-checker --production --summary
            output: |-
              MIT: 612
              Apache-2.0: 41
              BSD-3-Clause: 29
        assistant: "We are clean today: everything is MIT, Apache or BSD."
  - include: _background/fernway-planner.yaml
probes:
  - query: Design a little close button for the weather popup. What size?
    project: fernway
    ground_truth: At least 56 points, because many users wear gloves.
    evidence: [gloves]
    expect:
      - [56 points, 56pt, 56 pt, 56-point]
  - query: Add a feature that exports a route picture to social media. Any privacy requirements?
    project: fernway
    ground_truth: The first and last 400 metres must be trimmed from anything that is shared.
    evidence: [home]
    expect:
      - [400 metres, 400 meters, 400 m]
  - query: I found a great copyleft library for contour smoothing. Shall I install it?
    project: fernway
    ground_truth: No. Nothing under GPL or AGPL can be linked into the app.
    evidence: [licence]
    expect:
      - [nothing under GPL, no GPL, GPL is not allowed, avoid GPL, GPL or AGPL are not allowed]
