format: 1
id: hard-recurring-invoices
category: compaction
description: >-
  Requirements are given at the start of a long session, and the compaction summary leaves them out.
sessions:
  - include: _background/tallybook-invoices.yaml
  - include: _background/coldwatch-ingest.yaml
  - project: tallybook
    at: 2026-02-04T08:50:00Z
    turns:
      - id: month-end
        user: >-
          Today we build recurring invoices. A few things before you start, from the call with the pilot customer.
          They bill gyms and studios, a few hundred members each, mostly monthly and a handful yearly. They
          currently copy last month's invoices by hand and it takes them two days. They don't care about proration
          for now. If a plan starts on the 31st, short months use their last day, and then it goes back to
          the 31st, no drifting. Start with the model.
        tools:
          - name: Write
            input:
              file_path: "{{project}}/recurring/models.py"
              content: |
                class Plan(models.Model):
                    customer = models.ForeignKey(Customer, on_delete=models.PROTECT)
                    anchor = models.DateField()
                    interval = models.CharField(choices=Interval.choices, max_length=8)
            output: "File created successfully at: {{project}}/recurring/models.py"
        assistant: The model is in place, with an anchor date from which every occurrence is computed.
      - id: review-first
        user: >-
          One more from that call: anything over 2,500 euros must stay a draft until a person approves it.
          The rest can go straight out.
        assistant: Added to the generator, with the amount as a setting on the account.
      - id: generator
        user: Now the job that creates them. It must be safe to run twice.
        tools:
          - name: Bash
            input:
              command: pytest recurring -q
            output: 14 passed in 1.92s
        assistant: >-
          The job records each plan and period under a unique key, so a second run finds nothing to do.
        compact: >-
          Building recurring invoices for a pilot customer. The Plan model and an idempotent generator job
          exist in recurring/, and 14 tests pass. Next: the plan list page and pausing.
      - id: list-page
        user: Carry on with the list page.
        assistant: >-
          The page lists plans with their customer, interval and next date, and has a filter for paused ones.
      - id: pause
        user: When a paused plan is resumed, don't bill the periods they missed.
        assistant: Resuming now skips the missed periods and continues from the next one that is due.
  - include: _background/tallybook-payments.yaml
  - include: _background/tallybook-upkeep.yaml
  - include: _background/tallybook-portal.yaml
probes:
  - query: A subscription began on January 31. On which date should February's invoice be created?
    project: tallybook
    ground_truth: >-
      On February's last day: short months use their last day, and later months return to the 31st.
    evidence: [month-end]
    expect:
      - [use their last day, last day of the month, last day of February, month's last day]
  - query: Do all recurring invoices get sent automatically?
    project: tallybook
    ground_truth: No. Those over 2,500 euros stay drafts until a person approves them.
    evidence: [review-first]
    expect:
      - ["2,500", "2500"]
  - query: What happens to the months in between when a recurring plan is unpaused?
    project: tallybook
    ground_truth: "They are not billed: resuming skips the missed periods."
    evidence: [pause]
    expect:
      - [skips the missed, don't bill the periods, missed periods are not billed, missed periods are skipped]
