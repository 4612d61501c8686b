format: 1
id: hard-reminder-schedule
category: update
description: >-
  The reminder schedule and the late fee are set in January and changed in March, in other words.
sessions:
  - project: tallybook
    at: 2026-01-07T10:20:00Z
    turns:
      - id: first-schedule
        user: >-
          Set up the payment reminder schedule. First reminder goes out 3 days after the due date, the second
          after 10 days, and the final notice after 21.
        tools:
          - name: Write
            input:
              file_path: "{{project}}/reminders/schedule.py"
              content: |
                STEPS = [Step("first", days=3), Step("second", days=10), Step("final", days=21)]
            output: "File created successfully at: {{project}}/reminders/schedule.py"
        assistant: >-
          The reminder schedule is in `reminders/schedule.py`: the first reminder 3 days after the due date,
          the second after 10 and the final notice after 21. Each step is sent once for an invoice, even if
          the job runs twice.
      - id: first-fee
        user: The final notice should add a late fee, a flat 15 euros.
        assistant: >-
          The final notice now adds a late fee of 15 euros as a separate charge, so the original invoice is
          not altered. The email shows the old amount, the fee and the new total.
  - include: _background/tallybook-invoices.yaml
  - include: _background/coldwatch-ingest.yaml
  - include: _background/tallybook-payments.yaml
  - project: tallybook
    at: 2026-03-03T14:10:00Z
    turns:
      - id: complaints
        user: >-
          Support has a pile of complaints from people who paid by bank transfer on the last day and got chased
          before the money cleared. How long do transfers take to show up for us?
        tools:
          - name: Bash
            input:
              command: python manage.py transfer_delay --percentiles 50,95
            output: |-
              p50  1 day
              p95  5 days
        assistant: >-
          Half are booked the next day, but the slow ones, mostly from abroad or over a weekend, take most
          of a week.
      - id: later-nudge
        user: Then hold the opening nudge until 8 days past due. Leave the other two where they are.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/reminders/schedule.py"
              old_string: Step("first", days=3)
              new_string: Step("first", days=8)
            output: The file {{project}}/reminders/schedule.py has been updated successfully.
        assistant: >-
          Changed to 8 days. It now sits close to the second one, which you may want to look at some time.
  - include: _background/tallybook-upkeep.yaml
  - project: tallybook
    at: 2026-03-26T09:40:00Z
    turns:
      - id: new-fee
        user: >-
          Legal came back on the flat charge we put on the last notice. It has to be proportional, so make
          it 1.5% of whatever is still open.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/reminders/fees.py"
              old_string: return Decimal("15.00")
              new_string: return (invoice.amount_due * Decimal("0.015")).quantize(CENT)
            output: The file {{project}}/reminders/fees.py has been updated successfully.
        assistant: It is now 1.5% of the open amount. Charges that were already issued stay as they are.
  - include: _background/tallybook-portal.yaml
probes:
  - query: >-
      I'm writing the help page on reminders. How long after the due date does the first reminder go out?
    project: tallybook
    ground_truth: The first reminder is sent 8 days after the due date; it used to be 3.
    evidence: [later-nudge]
    expect:
      - [8 days, eight days, days=8]
    outdated: [3 days]
  - query: What late fee should the final notice template mention?
    project: tallybook
    ground_truth: The late fee is 1.5% of the open amount, no longer a flat sum.
    evidence: [new-fee]
    expect:
      - [1.5%, 1.5 percent]
    outdated: [15 euros]
  - query: When is the final notice sent?
    project: tallybook
    ground_truth: The final notice goes out 21 days after the due date. That step never changed.
    evidence: [first-schedule]
    expect:
      - [after 21, 21 days, days=21]
