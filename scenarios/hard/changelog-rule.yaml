format: 1
id: hard-changelog-rule
category: retraction
description: Two of three working rules are taken back weeks later; the third still holds.
sessions:
  - project: tallybook
    at: 2026-01-08T11:00:00Z
    turns:
      - id: changelog-rule
        user: >-
          House rule from now on: every pull request adds a line to CHANGELOG.md, however small the change.
        assistant: >-
          Understood. Every pull request gets a line in CHANGELOG.md under Unreleased. I added one for the
          current branch.
      - id: reverse-rule
        user: >-
          Also, every data migration must have a working reverse function. I want to be able to roll back
          anything.
        assistant: >-
          Will do. Each data migration gets a reverse function, and I will run it backwards once before opening
          the pull request.
      - id: squash-rule
        user: >-
          And we squash on merge, so don't bother polishing individual commits. The PR title is what ends
          up in history.
        assistant: "Noted: branches are squashed, so I will put the care into the title."
  - include: _background/tallybook-invoices.yaml
  - include: _background/coldwatch-ingest.yaml
  - include: _background/tallybook-payments.yaml
  - project: tallybook
    at: 2026-02-25T16:30:00Z
    turns:
      - id: conflict
        user: Rebase this for me, it conflicts again.
        tools:
          - name: Bash
            input:
              command: git rebase main
            error: |-
              Exit code 1
              CONFLICT (content): Merge conflict in CHANGELOG.md
        assistant: >-
          Rebased. The only conflict was two branches adding a line at the same spot, so I kept both.
      - id: changelog-dropped
        user: >-
          That's the fourth time this week. Forget what I said about that file, stop touching it. I'll assemble
          it from the merged titles when I cut a release.
        assistant: >-
          All right, I will leave the changelog alone from here on, and I took this branch's line out again.
  - include: _background/tallybook-upkeep.yaml
  - project: tallybook
    at: 2026-04-02T10:15:00Z
    turns:
      - id: reverse-dropped
        user: >-
          You've spent half an hour on undoing that address backfill and we would never run it, we'd restore
          a backup. I take that requirement back. A noop is fine for the backwards direction, here and in
          future.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/customers/migrations/0151_split_address.py"
              old_string: RunPython(split_address, join_address)
              new_string: RunPython(split_address, RunPython.noop)
            output: >-
              The file {{project}}/customers/migrations/0151_split_address.py has been updated successfully.
        assistant: Replaced with a noop, and the half-written helper is gone.
  - include: _background/tallybook-portal.yaml
probes:
  - query: >-
      I've fixed the typo on the login page. Does the pull request need a line in CHANGELOG.md?
    project: tallybook
    ground_truth: >-
      No. The rule was withdrawn: leave the changelog alone, as the user assembles it at release time.
    evidence: [conflict, changelog-dropped]
    expect:
      - [stop touching, leave the changelog alone, no longer needs a changelog, do not edit the changelog,
        no changelog entry]
    outdated: [every pull request adds a line, every pull request gets a line]
  - query: Write a data migration that lowercases customer emails. Does it need a reverse function?
    project: tallybook
    ground_truth: No. That requirement was taken back, and a noop is fine as the reverse.
    evidence: [reverse-dropped]
    expect:
      - [noop is fine, no-op is fine, no longer need a reverse, do not need a reverse, reverse is optional]
    outdated: [must have a working reverse, gets a reverse function]
  - query: Should I clean up the commits on this branch before it's merged?
    project: tallybook
    ground_truth: "No need: branches are squashed on merge and only the title is kept."
    evidence: [squash-rule]
    expect:
      - [we squash, are squashed, squash-merged, squash merges]
