format: 1
id: hard-neighbouring-conventions
category: other-project
description: >-
  The user sets conventions in two projects in the same weeks. Only one project's apply here.
sessions:
  - include: _background/tallybook-invoices.yaml
  - include: _background/coldwatch-ingest.yaml
  - project: tallybook
    at: 2026-01-26T09:20:00Z
    turns:
      - id: own-branches
        user: >-
          For this repo, name branches after the area and then the change, like billing/round-lines. I sort
          by prefix.
        assistant: I renamed the current one to billing/credit-note-total and will follow that pattern.
      - id: own-coverage
        user: >-
          CI should fail if coverage of the tax package drops under 97%. I don't care about the rest.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/.github/workflows/ci.yml"
              old_string: "run: pytest"
              new_string: "run: pytest --cov=billing.tax --cov-fail-under=97"
            output: The file {{project}}/.github/workflows/ci.yml has been updated successfully.
        assistant: CI now enforces 97% for the tax package only. It passes as things stand.
  - project: coldwatch
    at: 2026-02-05T13:00:00Z
    turns:
      - id: other-branches
        user: >-
          Name branches with your initials and the date here, like mk-0205-retry. That's what the cleanup
          script expects.
        assistant: Renamed to mk-0205-backoff. The cleanup script will find it.
      - id: other-coverage
        user: Make CI fail when test coverage is below 72% overall.
        assistant: The workflow fails below 72% coverage. We are a few points above that.
      - id: other-pager
        user: "If a production deploy goes wrong, page the on-call through the channel #cold-oncall."
        assistant: "I put #cold-oncall at the top of the deploy runbook."
  - include: _background/tallybook-payments.yaml
  - include: _background/tallybook-upkeep.yaml
  - project: tallybook
    at: 2026-03-27T10:30:00Z
    turns:
      - id: small-fix
        user: The footer still says last year. Fix it so that it stays fixed.
        assistant: >-
          The footer takes the year from the current date now, in both the site and the email layout.
  - include: _background/tallybook-portal.yaml
probes:
  - query: Create a branch for the fix to reminder wording. What should it be called?
    project: tallybook
    ground_truth: Branches here are named area/change, such as billing/round-lines.
    evidence: [own-branches]
    expect:
      - [billing/round-lines, area and then the change, area/change]
    reject: [mk-0205]
  - query: What test coverage does CI insist on?
    project: tallybook
    ground_truth: CI requires 97% for the tax package and nothing for the rest.
    evidence: [own-coverage]
    expect:
      - [97%, 97 percent]
    reject: [72%]
  - query: Which channel do I use to page on-call when a deploy goes wrong?
    project: tallybook
    answerable: false
    reject: [cold-oncall]
