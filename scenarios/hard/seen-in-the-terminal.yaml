format: 1
id: hard-seen-in-the-terminal
category: tool-output
description: >-
  Facts about the environment appear in command output while the talk is about something else.
sessions:
  - include: _background/tallybook-invoices.yaml
  - include: _background/coldwatch-ingest.yaml
  - project: tallybook
    at: 2026-02-02T09:10:00Z
    turns:
      - id: psql
        user: Is my local database even running? The app just hangs on startup.
        tools:
          - name: Bash
            input:
              command: docker compose ps --format 'table {{.Service}}\t{{.Status}}\t{{.Ports}}'
            output: |-
              SERVICE   STATUS                     PORTS
              db        Up 3 hours (healthy)       127.0.0.1:54329->5432/tcp
              broker    Exited (137) 2 hours ago
              mailsink  Up 3 hours                 127.0.0.1:8025->8025/tcp
          - name: Bash
            input:
              command: docker compose up -d broker
            output: Container tallybook-broker-1  Started
        assistant: >-
          The database is fine. It was the broker that had died, and the app waits for it on startup. I started
          it again.
      - id: hook
        user: Commit what we have.
        tools:
          - name: Bash
            input:
              command: git commit -am "Show payment method on receipts"
            error: |-
              Exit code 1
              commit-msg hook: the subject must start with a ticket key such as TLY-123, or with NOTICKET
          - name: Bash
            input:
              command: git commit -am "NOTICKET Show payment method on receipts"
            output: "[receipts 0c41d9e] NOTICKET Show payment method on receipts"
        assistant: Committed on the receipts branch, at the second attempt.
  - include: _background/tallybook-payments.yaml
  - project: tallybook
    at: 2026-03-05T13:50:00Z
    turns:
      - id: vat-check
        user: Run the VAT id check over the imported customers and tell me how many are invalid.
        tools:
          - name: Bash
            input:
              command: python manage.py verify_vat_ids --imported
            output: |-
              registry notice: this account is limited to 240 lookups per hour; excess requests are refused
              checked 187, valid 171, invalid 16
        assistant: >-
          16 of the 187 are invalid. I marked those customers, and they will be charged tax until the id is
          corrected.
  - include: _background/tallybook-upkeep.yaml
  - include: _background/tallybook-portal.yaml
probes:
  - query: Which port do I point my SQL client at for the local database?
    project: tallybook
    ground_truth: The local database is published on port 54329.
    evidence: [psql]
    expect:
      - "54329"
  - query: >-
      Commit this fix. There's no issue for it in the tracker; what does the message need to look like?
    project: tallybook
    ground_truth: >-
      The commit hook wants the subject to start with a ticket key like TLY-123, or NOTICKET when there is
      none.
    evidence: [hook]
    expect:
      - NOTICKET
  - query: We need to re-verify 5,000 VAT ids. How fast can we go against the registry?
    project: tallybook
    ground_truth: The registry allows 240 lookups per hour.
    evidence: [vat-check]
    expect:
      - [240 lookups, 240 requests, 240 per hour, 240 an hour]
