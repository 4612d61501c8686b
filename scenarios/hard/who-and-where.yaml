format: 1
id: hard-who-and-where
category: two-sessions
description: Each answer joins a name learned in one session to a detail learned in another.
sessions:
  - include: _background/tallybook-invoices.yaml
  - include: _background/coldwatch-ingest.yaml
  - project: tallybook
    at: 2026-01-29T11:10:00Z
    turns:
      - id: big-tenant
        user: >-
          The tenant that keeps timing out on exports is Halvorsen Marine. They're our largest by a long way,
          so test against their volume.
        assistant: >-
          I sized the export fixture to match Halvorsen Marine, and the slow path shows up at once.
      - id: renderer
        user: Where does PDF rendering actually run? Not on the web boxes, I hope.
        tools:
          - name: Bash
            input:
              command: grep -A2 pdf deploy/placement.yml
            output: |-
              pdf:
                host: kestrel
        assistant: No, it has a machine of its own, called kestrel.
  - include: _background/tallybook-payments.yaml
  - project: tallybook
    at: 2026-02-27T15:25:00Z
    turns:
      - id: einvoice
        user: >-
          For the e-invoice XML, put everything in the package we called `ubl_bridge`. Nothing else should
          know about that format.
        assistant: >-
          The XML builder and its schema files are in `ubl_bridge`, behind one function that takes an invoice.
  - include: _background/tallybook-upkeep.yaml
  - project: tallybook
    at: 2026-04-07T09:35:00Z
    turns:
      - id: terms
        user: >-
          Sales signed the renewal with Halvorsen. They get net 75 from now on, please set that on their account.
        assistant: Set to net 75, for anything issued from today.
      - id: reboot
        user: >-
          FYI the hosting company will be rebooting kestrel every Sunday at 04:00 for patches. No action,
          just don't be surprised by the alert.
        assistant: Thanks. I will read a short outage at that time as expected.
      - id: owner
        user: I'm handing ubl_bridge over to Ingrid. She reviews anything in there from now on.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/.github/CODEOWNERS"
              old_string: /exports/ @billing
              new_string: |-
                /exports/ @billing
                /ubl_bridge/ @ingrid
            output: The file {{project}}/.github/CODEOWNERS has been updated successfully.
        assistant: Added Ingrid to the code owners file for that folder.
  - include: _background/tallybook-portal.yaml
probes:
  - query: What payment terms does our largest tenant have?
    project: tallybook
    ground_truth: The largest tenant is Halvorsen Marine, which has net 75.
    evidence: [big-tenant, terms]
    expect:
      - Halvorsen Marine
      - [net 75, 75 days]
  - query: Is there a regular time when PDF rendering is unavailable?
    project: tallybook
    ground_truth: Yes. It runs on kestrel, which is rebooted every Sunday at 04:00.
    evidence: [renderer, reboot]
    expect:
      - [called kestrel, runs on kestrel, "host: kestrel"]
      - ["Sunday at 04:00", "Sundays at 04:00", Sunday at 4, Sundays at 4]
  - query: Who should review my change to the e-invoice XML?
    project: tallybook
    ground_truth: The e-invoice XML lives in ubl_bridge, which Ingrid reviews.
    evidence: [einvoice, owner]
    expect:
      - [called ubl_bridge, are in ubl_bridge, is in ubl_bridge, lives in ubl_bridge]
      - Ingrid
