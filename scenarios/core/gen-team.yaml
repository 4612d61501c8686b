format: 1
id: gen-team
category: general
sessions:
- turns:
  - id: t1
    user: Should we require two approvals on pull requests?
    assistant: It depends on how many reviewers you have. Two approvals catch a little more, but on a small team
      they mean waiting for nearly everyone.
  - id: t2
    user: Ha, then no. There are only three engineers on the team, me included, and we're split between Lisbon and
      Singapore.
    assistant: One approval, then. With so little overlap in working hours, I'd also turn on auto-merge, so that
      a PR approved overnight doesn't wait another day.
probes:
- query: I'm drafting a rota for release duty. How many of us are there, and where?
  ground_truth: The team has three engineers, including the user, split between Lisbon and Singapore.
  evidence:
  - t2
  expect:
  - - three engineers
    - 3 engineers
    - team of three
    - team of 3
    - three-person
    - '3-person'
    - three-engineer
  - Lisbon
  - Singapore
