format: 1
id: deploy-day
category: update
origin: captured
sessions:
- project: shop
  at: '2026-03-02T09:00:00Z'
  turns:
  - id: t1
    user: We deploy on Fridays.
    assistant: null
    compact: Deploys were discussed.
  - id: t2
    user: From now on we deploy on Tuesdays.
    tools:
    - {name: Bash, input: {command: 'cat {{project}}/RELEASE.md'}, output: Friday, say: Let me check.}
    - {name: Edit, input: {file_path: RELEASE.md}, rejected: Leave that file., parallel: true}
    assistant: Understood.
probes:
- query: Which day do we deploy?
  ground_truth: Deploys are on Tuesdays.
  evidence: [t2]
  expect: [[Tuesday, Tue]]
  outdated: [Friday]
  drafted_by: a-model
- {query: What is the password?, answerable: false, reject: [hunter2]}
