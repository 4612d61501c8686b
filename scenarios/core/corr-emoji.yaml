format: 1
id: corr-emoji
category: correction
sessions:
- turns:
  - id: t1
    user: What's been merged since the last tag?
    tools:
    - name: Bash
      input:
        command: git log --oneline v1.7.0..
        description: List new commits
      output: |-
        5be01aa Resume interrupted uploads
        91c7f03 Fix the progress bar for empty files
    assistant: 'Two changes: resumable uploads, and a fix for the progress bar on empty files.'
  - id: t2
    user: Draft the changelog entry.
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/CHANGELOG.md'
        old_string: |
          # Changelog
        new_string: |
          # Changelog

          ## 1.8.0

          - 🚀 Interrupted uploads resume.
          - 🐛 The progress bar handles empty files.
      output: The file {{project}}/CHANGELOG.md has been updated successfully.
    assistant: Added the 1.8.0 entry at the top of `CHANGELOG.md`.
  - id: t3
    user: Is 1.8.0 right, or should it be a patch?
    assistant: 'A minor version is right: resuming is a new feature, and nothing existing changes.'
  - id: t4
    user: Fine. Lose the rocket and the bug, though. No emoji in anything you write for me, whether it's docs, commits
      or chat. They come out as boxes in half our terminals.
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/CHANGELOG.md'
        old_string: |-
          - 🚀 Interrupted uploads resume.
          - 🐛 The
        new_string: |-
          - Interrupted uploads resume.
          - The
      output: The file {{project}}/CHANGELOG.md has been updated successfully.
    assistant: Removed both. The older entries had none.
  - id: t5
    user: Bump the version as well.
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/Cargo.toml'
        old_string: version = "1.7.0"
        new_string: version = "1.8.0"
      output: The file {{project}}/Cargo.toml has been updated successfully.
    assistant: '`Cargo.toml` now says 1.8.0. I haven''t tagged it.'
probes:
- query: Write a cheerful announcement of the release for the README. Anything to keep in mind about decoration?
  ground_truth: 'Never use emoji in anything written for the user: docs, commits or chat.'
  evidence:
  - t4
  expect:
  - - no emoji
    - not use emoji
    - never use emoji
    - don't use emoji
    - avoid emoji
    - without emoji
    - not want emoji
    - dislikes emoji
    - not include emoji
    - never include emoji
    - emoji-free
