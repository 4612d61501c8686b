format: 1
id: hard-never-decided
category: no-answer
description: The history comes close to each question and never answers it.
sessions:
  - include: _background/fernway-maps.yaml
  - project: fernway
    at: 2026-02-05T10:50:00Z
    turns:
      - id: watch
        user: A few people have asked for a watch app. How much work would that be?
        assistant: >-
          It would be a separate native target on each platform, since our JavaScript does not run there.
          Showing the current distance is a few weeks of work; recording without the phone is far more.
      - id: watch-later
        user: Hm. Let me think about it. Fix the settings icon for now, it's blurry.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/src/screens/Settings.tsx"
              old_string: require("./gear.png")
              new_string: require("./gear.svg")
            output: The file {{project}}/src/screens/Settings.tsx has been updated successfully.
        assistant: It was a small bitmap being scaled up, and is a vector now.
  - include: _background/tallybook-payments.yaml
  - include: _background/fernway-sync.yaml
  - include: _background/fernway-release.yaml
  - project: fernway
    at: 2026-03-27T15:10:00Z
    turns:
      - id: price
        user: The paywall has the price hard-coded in the text. Read it from the store instead.
        assistant: >-
          The paywall now shows the localised price that the store returns, and a placeholder while that loads.
          No amount is left in our code.
      - id: trial
        user: Does the trial text come from the store too?
        assistant: >-
          It does now. The length and the wording of any introductory offer are read from the product, so
          changing them needs no release.
  - include: _background/fernway-planner.yaml
probes:
  - query: How much does the yearly subscription cost?
    project: fernway
    answerable: false
  - query: Which watch platform did we decide to build for first?
    project: fernway
    answerable: false
  - query: How long do we keep a user's data after they close their account?
    project: fernway
    answerable: false
