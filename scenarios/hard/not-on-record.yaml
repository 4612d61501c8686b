format: 1
id: hard-not-on-record
category: no-answer
description: >-
  Humidity, the sensors' radio and a penetration test come up, but not the details that are asked for.
sessions:
  - include: _background/coldwatch-ingest.yaml
  - project: coldwatch
    at: 2026-02-04T14:15:00Z
    turns:
      - id: humidity
        user: The newer sensors send a humidity field. Are we dropping it?
        tools:
          - name: Grep
            input:
              pattern: Humidity
              path: "{{project}}/internal/decode"
              output_mode: content
            output: "internal/decode/v3.go:27:\t_ = b[8] // Humidity, unused"
        assistant: >-
          We are. I added a nullable column and store it now. Nothing displays it or alerts on it yet.
      - id: range
        user: >-
          An installer asks how far a sensor can be from its gateway. Is that in the repo anywhere?
        assistant: >-
          It is not. We record the signal strength for each reading but nothing about distance, so that is
          a question for the manufacturer's data sheet.
  - include: _background/coldwatch-alerts.yaml
  - include: _background/coldwatch-operations.yaml
  - include: _background/shelfcast-orders.yaml
  - project: coldwatch
    at: 2026-03-30T10:00:00Z
    turns:
      - id: pentest
        user: >-
          A prospect's security questionnaire asks about penetration tests. Leave that row blank, I'll find
          out. Fill in the encryption rows.
        assistant: >-
          I filled in the rows on encryption in transit and on device certificates from the deployment files,
          and left that one blank.
  - include: _background/coldwatch-customers.yaml
probes:
  - query: At what humidity level do we raise an alert?
    project: coldwatch
    answerable: false
  - query: Which firm did our last penetration test?
    project: coldwatch
    answerable: false
  - query: What do we pay per month for the database server?
    project: coldwatch
    answerable: false
