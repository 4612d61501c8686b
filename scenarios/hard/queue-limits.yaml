format: 1
id: hard-queue-limits
category: lookalike
description: Four job queues get limits of the same kind in different sessions.
sessions:
  - include: _background/tallybook-invoices.yaml
  - include: _background/coldwatch-ingest.yaml
  - project: tallybook
    at: 2026-01-27T09:30:00Z
    turns:
      - id: mail-queue
        user: >-
          Jobs on the mail queue hang when the SMTP server stalls. Give that queue a time limit of 45 seconds
          and run it with 6 workers.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/config/queues.py"
              old_string: '"mail": Queue(),'
              new_string: '"mail": Queue(time_limit=45, workers=6),'
            output: The file {{project}}/config/queues.py has been updated successfully.
        assistant: >-
          The mail queue has a time limit of 45 seconds and 6 workers. A job that hits the limit is retried.
      - id: hooks-queue
        user: >-
          The queue for outgoing webhooks needs a time limit too. 12 seconds, and 16 workers since they mostly
          wait.
        assistant: >-
          The webhooks queue has a time limit of 12 seconds and 16 workers. A slow endpoint now counts as
          a failed delivery.
  - include: _background/tallybook-payments.yaml
  - project: tallybook
    at: 2026-02-24T11:45:00Z
    turns:
      - id: render-stuck
        user: One invoice with a gigantic logo tied up the PDF queue all morning.
        assistant: >-
          That queue has no limit at all, so one bad image can hold a worker for ever. Normal documents finish
          within a few seconds, and the largest statement in about a minute.
      - id: render-queue
        user: OK, cut those off at 150 seconds. And just 3 processes, they're memory hogs.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/config/queues.py"
              old_string: '"pdf": Queue(),'
              new_string: '"pdf": Queue(time_limit=150, workers=3),'
            output: The file {{project}}/config/queues.py has been updated successfully.
        assistant: >-
          Set. Rendering is stopped after 150 seconds, and the account owner is told which document failed.
  - include: _background/tallybook-upkeep.yaml
  - project: tallybook
    at: 2026-03-31T15:00:00Z
    turns:
      - id: export-queue
        user: >-
          Yearly exports should get their own queue so they stop blocking PDF jobs. Time limit of 25 minutes,
          a single worker.
        assistant: >-
          There is a new exports queue with a time limit of 25 minutes and a single worker. PDF jobs no longer
          wait behind it.
      - id: import-queue
        user: And the bank import queue? Same treatment, but a time limit of 7 minutes and 2 workers.
        assistant: >-
          The bank import queue has a time limit of 7 minutes and 2 workers. An import that is stopped rolls
          back whole.
  - include: _background/tallybook-portal.yaml
probes:
  - query: What's the time limit on the PDF queue?
    project: tallybook
    ground_truth: PDF jobs are stopped after 150 seconds.
    evidence: [render-stuck, render-queue]
    expect:
      - [150 seconds, 150s, time_limit=150]
  - query: How many workers does the queue that sends email have?
    project: tallybook
    ground_truth: The mail queue runs with 6 workers.
    evidence: [mail-queue]
    expect:
      - [6 workers, six workers, workers=6]
  - query: A customer's endpoint takes 20 seconds to answer our calls. Will the job wait that long?
    project: tallybook
    ground_truth: No. Outgoing webhook jobs are limited to 12 seconds.
    evidence: [hooks-queue]
    expect:
      - [12 seconds, 12s, twelve seconds]
