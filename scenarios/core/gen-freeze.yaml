format: 1
id: gen-freeze
category: general
sessions:
- turns:
  - id: t1
    user: I'd like the ORM upgrade in soon, because the merge freeze starts on 12 November and after that only hotfixes
      go in. How big is it?
    tools:
    - name: Bash
      input:
        command: grep -rc 'session.query(' app | grep -v ':0'
        description: Count legacy queries
      output: |-
        app/orders.py:9
        app/reports.py:5
    assistant: Modest. There are 14 uses of the old query style in two files, and the rest is a version bump.
  - id: t2
    user: Which of the two is riskier?
    tools:
    - name: Bash
      input:
        command: ls tests
        description: List the tests
      output: |-
        conftest.py
        test_orders.py
    assistant: '`reports.py`. It has no tests, and it indexes result rows by column name, which the new version
      doesn''t allow.'
  - id: t3
    user: Open a branch for it, I'll start after lunch.
    tools:
    - name: Bash
      input:
        command: git switch -c orm-upgrade
        description: Create the branch
      output: Switched to a new branch 'orm-upgrade'
    assistant: You're on `orm-upgrade`, branched from main.
probes:
- query: Is there a cut-off for landing the search refactor on main?
  ground_truth: The merge freeze starts on 12 November; after that only hotfixes are merged.
  evidence:
  - t1
  expect:
  - freeze
  - - 12 November
    - November 12
    - Nov 12
    - 12 Nov
    - 12th of November
    - 12th November
