format: 1
id: hard-build-flavours
category: lookalike
description: >-
  Three build flavours and three recording modes have settings that differ only in their values.
sessions:
  - include: _background/fernway-maps.yaml
  - project: fernway
    at: 2026-01-27T10:00:00Z
    turns:
      - id: dev-flavour
        user: >-
          Set up a dev flavour of the app so it installs beside the store one. Bundle id app.fernway.sandbox,
          talking to api-dev.fernway.example.
        assistant: >-
          The dev flavour uses the bundle id app.fernway.sandbox and the API at api-dev.fernway.example. Its
          icon has a grey band.
      - id: walk-mode
        user: For normal recording, take a GPS fix every 4 seconds.
        assistant: Normal recording takes a GPS fix every 4 seconds, with the screen on or off.
  - include: _background/tallybook-payments.yaml
  - include: _background/fernway-sync.yaml
  - project: fernway
    at: 2026-02-26T15:20:00Z
    turns:
      - id: beta-flavour
        user: >-
          The outside testers need their own build too. Same idea as before, but app.fernway.scouts, and point
          it at api-preview.fernway.example.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/app.config.ts"
              old_string: const flavours = { dev, store };
              new_string: const flavours = { dev, beta, store };
            output: The file {{project}}/app.config.ts has been updated successfully.
        assistant: Added as a third variant, with an orange band on the icon.
      - id: saver-mode
        user: Add a battery saver recording mode with a GPS fix every 20 seconds.
        assistant: >-
          Battery saver recording takes a GPS fix every 20 seconds. It is offered when the battery is low.
  - include: _background/fernway-release.yaml
  - project: fernway
    at: 2026-04-08T11:30:00Z
    turns:
      - id: qa-flavour
        user: >-
          The end-to-end tests need a flavour with the bundle id app.fernway.robot and the API at api-mock.fernway.example.
        assistant: >-
          The test flavour uses the bundle id app.fernway.robot and the API at api-mock.fernway.example. It
          is never signed for the stores.
      - id: trek-mode
        user: >-
          People on week-long treks want something even leaner than saver. Call it expedition, once per 90
          seconds.
        assistant: Expedition mode is in. The line is visibly more angular, so the setting says so.
  - include: _background/fernway-planner.yaml
probes:
  - query: Which API host does the beta flavour use?
    project: fernway
    ground_truth: The beta build, for outside testers, talks to api-preview.fernway.example.
    evidence: [beta-flavour]
    expect:
      - api-preview
  - query: What's the bundle id of the dev flavour?
    project: fernway
    ground_truth: The dev flavour is app.fernway.sandbox.
    evidence: [dev-flavour]
    expect:
      - app.fernway.sandbox
  - query: How often do we take a GPS fix in the recording mode for multi-day hikes?
    project: fernway
    ground_truth: Expedition mode takes a fix every 90 seconds.
    evidence: [trek-mode]
    expect:
      - [90 seconds, 90s, ninety seconds]
