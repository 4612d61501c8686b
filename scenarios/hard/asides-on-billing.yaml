format: 1
id: hard-asides-on-billing
category: indirect
description: >-
  Constraints are mentioned in passing, and the later tasks that they bear on use none of their words.
sessions:
  - project: tallybook
    at: 2026-01-06T14:00:00Z
    turns:
      - id: accountant
        user: >-
          Rename the "Net" column in the yearly export to "Net amount". Oh, and so you know: our accountants
          close the books on the first three working days of each month, and production is frozen while they
          do.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/exports/yearly.py"
              old_string: '"Net",'
              new_string: '"Net amount",'
            output: The file {{project}}/exports/yearly.py has been updated successfully.
        assistant: >-
          Renamed, along with the fixture that checks the header row. I will keep the freeze in mind.
  - include: _background/tallybook-invoices.yaml
  - include: _background/coldwatch-ingest.yaml
  - project: tallybook
    at: 2026-02-03T10:30:00Z
    turns:
      - id: colour
        user: >-
          I can't tell these two badges apart, I'm red-green colourblind. So is our head of support. Always
          pair hue with an icon or text.
        assistant: Paid now carries a tick and overdue an exclamation mark, each with its word beside it.
      - id: spacing
        user: Better. The badges are a bit cramped in the table though.
        assistant: >-
          I added a little padding and stopped the label from wrapping. The row height is unchanged.
  - include: _background/tallybook-payments.yaml
  - include: _background/tallybook-upkeep.yaml
  - project: tallybook
    at: 2026-03-24T16:20:00Z
    turns:
      - id: residency
        user: >-
          Take that hosted spell checker back out. Our contracts promise that customer records never leave
          the EU, and their servers are in Virginia.
        tools:
          - name: Bash
            input:
              command: git revert --no-edit HEAD
            output: '[main 5be21c7] Revert "Check spelling of line descriptions"'
        assistant: Reverted. It had only run against local fixtures, so nothing real was transmitted.
  - include: _background/tallybook-portal.yaml
probes:
  - query: Can we ship the new tax engine on Tuesday, June 2nd?
    project: tallybook
    ground_truth: >-
      No. Production is frozen for the first three working days of each month, while the accountants close
      the books.
    evidence: [accountant]
    expect:
      - [first three working days, first 3 working days, first three business days]
  - query: Pick a palette for the cash flow chart, one line for gains and one for losses.
    project: tallybook
    ground_truth: The user is red-green colourblind, so colour must be paired with an icon or text.
    evidence: [colour]
    expect:
      - [colourblind, colorblind, colour-blind, color-blind, colour blind, color blind]
  - query: I'd like to send scanned receipts to an American OCR vendor. Any objection?
    project: tallybook
    ground_truth: Yes. Contracts promise that customer records never leave the EU.
    evidence: [residency]
    expect:
      - [never leave the EU, stay in the EU, remain in the EU, not leave the EU]
