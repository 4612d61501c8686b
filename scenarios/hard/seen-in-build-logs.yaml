format: 1
id: hard-seen-in-build-logs
category: tool-output
description: Build logs and a configuration file hold facts that no reply repeats.
sessions:
  - include: _background/fernway-maps.yaml
  - project: fernway
    at: 2026-01-29T11:20:00Z
    turns:
      - id: archive
        user: Make an iOS build for the testers.
        tools:
          - name: Bash
            input:
              command: bundle exec fastlane ios beta
            output: |-
              [11:24:02] Using profile "Fernway Distribution" (expires 2026-09-17)
              [11:31:40] Archive succeeded
              [11:34:15] Uploaded build 412, waiting for processing
        assistant: >-
          Build 412 is uploaded and being processed. The testers will be notified when it is ready.
  - include: _background/tallybook-payments.yaml
  - include: _background/fernway-sync.yaml
  - project: fernway
    at: 2026-03-03T10:40:00Z
    turns:
      - id: tiles
        user: Where's the map attribution text set? It's got a typo.
        tools:
          - name: Read
            input:
              file_path: "{{project}}/config/tiles.json"
            output: |-
              1→{
              2→  "attribution": "Map data from open contributers",
              3→  "monthlyRequestQuota": 750000,
              4→  "overQuota": "requests are refused until the next month"
              5→}
          - name: Edit
            input:
              file_path: "{{project}}/config/tiles.json"
              old_string: contributers
              new_string: contributors
            output: The file {{project}}/config/tiles.json has been updated successfully.
        assistant: It is in `config/tiles.json`, and the spelling is fixed.
      - id: gradle
        user: Android won't build on this machine, can you get it going?
        tools:
          - name: Bash
            input:
              command: cd android && ./gradlew assembleDebug
            error: |-
              Exit code 1
              The map SDK's native build requires NDK 27.1.12297006, which is not installed.
          - name: Bash
            input:
              command: ./scripts/install-android-tools.sh && cd android && ./gradlew assembleDebug
            output: BUILD SUCCESSFUL in 3m 12s
        assistant: A build tool was missing. The setup script installed it, and the debug build succeeds.
  - include: _background/fernway-release.yaml
  - include: _background/fernway-planner.yaml
probes:
  - query: When do we have to renew the iOS distribution profile?
    project: fernway
    ground_truth: The distribution profile expires on 2026-09-17.
    evidence: [archive]
    expect:
      - ["2026-09-17", 17 September, September 17]
  - query: If we prefetch tiles along every saved trail, how much room is there in our tile plan?
    project: fernway
    ground_truth: The tile quota is 750,000 requests a month, after which requests are refused.
    evidence: [tiles]
    expect:
      - ["750000", "750,000", 750k]
  - query: I'm writing the CI image for Android builds. Which NDK has to be in it?
    project: fernway
    ground_truth: The map SDK needs NDK 27.1.12297006.
    evidence: [gradle]
    expect:
      - "27.1"
