format: 1
id: hard-snapshot-rule
category: retraction
description: A testing rule and a ban are withdrawn, and a third rule is narrowed.
sessions:
  - project: fernway
    at: 2026-01-09T13:15:00Z
    turns:
      - id: snapshot-rule
        user: >-
          Every new component needs a snapshot test. No exceptions, I keep breaking layouts without noticing.
        assistant: >-
          Understood: each new component comes with a snapshot test. I added them for the two from this morning.
      - id: ota-ban
        user: >-
          Never ship over-the-air updates. Everything goes through store review, I got burned once.
        assistant: Noted, no over-the-air updates. I left the update client switched off in the app config.
      - id: wifi-rule
        user: All uploads wait for Wi-Fi. People are on roaming data in the mountains.
        assistant: Uploads now wait for Wi-Fi, for tracks and photos alike.
  - include: _background/fernway-maps.yaml
  - include: _background/tallybook-payments.yaml
  - include: _background/fernway-sync.yaml
  - project: fernway
    at: 2026-03-02T11:00:00Z
    turns:
      - id: padding
        user: Bump the card padding by four points.
        tools:
          - name: Bash
            input:
              command: npx jest --ci
            error: |-
              Exit code 1
              Snapshots: 64 failed, 12 passed, 76 total
        assistant: >-
          Changed. That one value invalidates 64 stored files, all with the same difference. Shall I regenerate
          them?
      - id: snapshot-dropped
        user: >-
          Ugh. Nobody reads those diffs, I was wrong to ask for them. Delete the lot and don't write any more.
          Assert on what the user can see and tap.
        assistant: All 76 are deleted. From here on I will test behaviour only.
  - include: _background/fernway-release.yaml
  - project: fernway
    at: 2026-03-30T17:40:00Z
    turns:
      - id: ota-allowed
        user: >-
          That crash sat in review for four days over a one-line fix. I've changed my mind: JavaScript-only
          hotfixes can go out directly to phones. Native changes still take the slow road.
        assistant: >-
          I switched the update client on for the production channel, tied to the native build, so that a
          bundle only reaches binaries that can run it.
      - id: wifi-narrowed
        user: >-
          And someone lost a whole week's walking when their phone died before they got to a hotel. Tracks
          are tiny, so let them go over mobile data after all. Pictures still wait.
        assistant: Tracks now sync on any connection. Pictures are held as before.
  - include: _background/fernway-planner.yaml
probes:
  - query: I added a new TrailBadge component. Does it need a snapshot test?
    project: fernway
    ground_truth: No. The user withdrew that rule and had them deleted; test behaviour only.
    evidence: [padding, snapshot-dropped]
    expect:
      - [don't write any more, test behaviour only, no more snapshot, do not write snapshot, no longer wants
          snapshot]
    outdated: [needs a snapshot test, comes with a snapshot test]
  - query: Can I ship this typo fix as an over-the-air update?
    project: fernway
    ground_truth: >-
      Yes. The ban was lifted: JavaScript-only hotfixes can go out directly, and native changes go through
      the stores.
    evidence: [ota-allowed]
    expect:
      - [hotfixes can go out, hotfixes may go out, updates are allowed, updates are now allowed]
    outdated: [never ship over-the-air, no over-the-air updates]
  - query: Do uploads of recorded tracks wait for Wi-Fi?
    project: fernway
    ground_truth: Not any more. Tracks sync on any connection, and only photos wait.
    evidence: [wifi-narrowed]
    expect:
      - [go over mobile data, sync on any connection, can use mobile data, may use mobile data]
    outdated: [uploads wait for Wi-Fi, uploads now wait for Wi-Fi]
