format: 1
id: hard-offline-limits
category: update
description: The free plan's limit changes twice and the oldest supported Android once.
sessions:
  - project: fernway
    at: 2026-01-08T09:45:00Z
    turns:
      - id: first-limit
        user: >-
          Free users should be limited to 2 offline regions. Show the upgrade sheet when they try to download
          another.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/src/plans/limits.ts"
              old_string: "free: { regions: Infinity }"
              new_string: "free: { regions: 2 }"
            output: The file {{project}}/src/plans/limits.ts has been updated successfully.
        assistant: >-
          Free users can now keep 2 offline regions. Another download opens the upgrade sheet, which also
          offers to delete one.
      - id: first-android
        user: >-
          What's the minimum Android version we support? Let's settle on Android 9 and write it in the README.
        assistant: The minimum supported version is Android 9, in the Gradle file and in the README.
      - id: max-zoom
        user: And offline downloads stop at zoom 15, anything deeper is just bigger.
        assistant: Downloads are capped at zoom 15. The map scales those tiles up when you go closer.
  - include: _background/fernway-maps.yaml
  - include: _background/tallybook-payments.yaml
  - include: _background/fernway-sync.yaml
  - project: fernway
    at: 2026-02-24T10:10:00Z
    turns:
      - id: second-limit
        user: Reviews are hammering us for being stingy. Let free users have 5 offline regions.
        assistant: Free users now get 5 offline regions. I updated the upgrade sheet's text to match.
  - include: _background/fernway-release.yaml
  - project: fernway
    at: 2026-04-01T15:30:00Z
    turns:
      - id: third-limit
        user: >-
          Conversions fell off a cliff after we got generous. Split the difference: three areas without paying,
          and anyone who already has more keeps them.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/src/plans/limits.ts"
              old_string: "free: { regions: 5 }"
              new_string: "free: { regions: 3 }"
            output: The file {{project}}/src/plans/limits.ts has been updated successfully.
        assistant: Now three areas. The check only applies to new downloads, so nothing is taken away.
      - id: new-android
        user: The new map SDK won't build for our oldest phones. How many would we lose?
        tools:
          - name: Bash
            input:
              command: node scripts/os-share.js --below-api 30
            output: 1.8% of active devices
        assistant: Under two percent of active devices. They would keep the build that they have.
      - id: new-android-yes
        user: Fine, raise it.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/android/build.gradle"
              old_string: minSdkVersion = 28
              new_string: minSdkVersion = 30
            output: The file {{project}}/android/build.gradle has been updated successfully.
        assistant: Raised to API 30, which is Android 11. The SDK builds now.
  - include: _background/fernway-planner.yaml
probes:
  - query: Write the pricing page copy. How many offline regions do free users get?
    project: fernway
    ground_truth: Free users get three regions. It was two, then five.
    evidence: [third-limit]
    expect:
      - [three areas, three regions, 3 regions, three offline regions, 3 offline regions, "regions: 3"]
    outdated: [2 offline regions, 5 offline regions]
  - query: What's the minimum Android version we support?
    project: fernway
    ground_truth: Android 11 (API 30), raised for the new map SDK.
    evidence: [new-android, new-android-yes]
    expect:
      - [Android 11, API 30]
    outdated: [Android 9]
  - query: How much detail is in an offline download? What's the deepest level?
    project: fernway
    ground_truth: Offline downloads stop at zoom 15.
    evidence: [max-zoom]
    expect:
      - [zoom 15, zoom level 15]
