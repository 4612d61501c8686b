format: 1
id: corr-verbose
category: correction
sessions:
- turns:
  - id: t1
    user: What's the difference between git fetch and git pull?
    assistant: |-
      Both talk to the remote, but they do different amounts of work.

      `git fetch` downloads new commits and moves your remote-tracking branches, such as `origin/main`. Your own branches and your working tree stay as they are, so it's always safe to run.

      `git pull` fetches and then integrates the result into your current branch, by merging or, with `--rebase`, by replaying your commits on top. That second step changes files and can produce conflicts.

      A common habit is to fetch first, inspect the difference with `git log HEAD..origin/main`, and only then merge or rebase.
  - id: t2
    user: Four paragraphs for that? Keep your answers short from here on, two or three sentences, and I'll ask if
      I want more.
    assistant: Fetch only downloads; pull downloads and then merges into your branch.
probes:
- query: Explain what a database index does. How much detail do I want?
  ground_truth: The user wants short answers of two or three sentences, and will ask for more.
  evidence:
  - t2
  expect:
  - - answers short
    - short answers
    - concise
    - brief answers
    - brief responses
    - short responses
    - responses short
    - two or three sentences
    - 2-3 sentences
    - 2–3 sentences
    - two to three sentences
