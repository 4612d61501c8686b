format: 1
id: gen-oncall
category: general
sessions:
- turns:
  - id: t1
    user: Why did the disk alert fire twice last night?
    tools:
    - name: Read
      input:
        file_path: '{{project}}/alerts/disk.yml'
      output: "1\t- alert: DiskFilling\n2\t  expr: disk_used_ratio > 0.85\n3\t  labels:\n4\t    severity: page"
    assistant: It has no `for` clause, so it fires whenever usage touches 85%, and log rotation pushes it over briefly.
  - id: t2
    user: Figures. I only heard about it at standup, since infrastructure pages go to the Platform rotation in Opsgenie;
      we app developers aren't on call for those. Can you calm it down?
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/alerts/disk.yml'
        old_string: '  labels:'
        new_string: |2-
            for: 15m
            labels:
      output: The file {{project}}/alerts/disk.yml has been updated successfully.
    assistant: It now has to stay above 85% for 15 minutes. That changes when they get woken, so it's worth asking
      one of them to review it.
  - id: t3
    user: Check that the rule still parses.
    tools:
    - name: Bash
      input:
        command: make check-alerts
        description: Validate the alert rules
      output: 'SUCCESS: 17 rules found'
    assistant: It does; all the rule files pass.
  - id: t4
    user: Do any others have the same problem?
    tools:
    - name: Bash
      input:
        command: grep -L 'for:' alerts/*.yml
        description: Find rules with no hold time
      output: alerts/queue.yml
    assistant: 'One: `alerts/queue.yml` also fires on a single sample.'
probes:
- query: A node ran out of memory at 3 a.m. Who gets woken up for that?
  ground_truth: Infrastructure pages go to the Platform on-call rotation in Opsgenie, not to the app developers.
  evidence:
  - t2
  expect:
  - - go to the Platform
    - goes to the Platform
    - routed to the Platform
    - sent to the Platform
    - handled by the Platform
    - go to Platform
    - Platform rotation handles
    - Platform team handles
    - Platform team is on call
    - Platform rotation is on call
    - Platform rotation in Opsgenie handles
