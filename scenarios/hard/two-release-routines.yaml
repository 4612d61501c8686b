format: 1
id: hard-two-release-routines
category: other-project
description: >-
  Another project's release day, analytics tool and reviewer must not be offered as this one's.
sessions:
  - include: _background/fernway-maps.yaml
  - project: tallybook
    at: 2026-01-30T09:00:00Z
    turns:
      - id: other-day
        user: We release every Wednesday after lunch. Put that in the contributing guide.
        assistant: The contributing guide says that releases go out every Wednesday after lunch.
      - id: other-analytics
        user: >-
          For product analytics we use Countwell, self-hosted. Track when an invoice is first sent.
        assistant: The event goes to Countwell with the account's plan and no customer details.
      - id: other-copy
        user: Any wording that users see has to be approved by Beatrix before release.
        assistant: I added a checkbox for Beatrix's approval to the pull request template.
  - include: _background/tallybook-payments.yaml
  - include: _background/fernway-sync.yaml
  - project: fernway
    at: 2026-02-25T10:20:00Z
    turns:
      - id: own-day
        user: >-
          Store submissions happen on alternate Mondays, so that review is over before people head out at
          the weekend.
        assistant: >-
          I noted alternate Mondays in the release checklist, with the branch cut on the Friday before.
      - id: own-rollout
        user: And always start the rollout at 5% and sit there for two days.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/fastlane/Fastfile"
              old_string: 'rollout: "1.0"'
              new_string: 'rollout: "0.05"'
            output: The file {{project}}/fastlane/Fastfile has been updated successfully.
        assistant: The release lane starts at 5% now. Widening it is a separate, manual step.
  - include: _background/fernway-release.yaml
  - include: _background/fernway-planner.yaml
probes:
  - query: Which day do we release?
    project: fernway
    ground_truth: This app is submitted to the stores on alternate Mondays.
    evidence: [own-day]
    expect:
      - [alternate Mondays, every other Monday, every second Monday]
    reject: [every Wednesday]
  - query: Track when a hike is first shared. Which product analytics tool do we use?
    project: fernway
    answerable: false
    reject: [Countwell]
  - query: Who has to approve wording that users see?
    project: fernway
    answerable: false
    reject: [Beatrix]
  - query: Does a new version go to all users at once?
    project: fernway
    ground_truth: No. A rollout starts at 5% and stays there for two days.
    evidence: [own-rollout]
    expect:
      - [at 5%, to 5%, 5 percent]
