format: 1
id: hard-seen-in-the-cluster
category: tool-output
description: Limits and dates scroll past in output that was fetched for another purpose.
sessions:
  - include: _background/coldwatch-ingest.yaml
  - project: coldwatch
    at: 2026-01-27T13:30:00Z
    turns:
      - id: cert
        user: Is the broker presenting the right host name? A gateway is refusing to connect.
        tools:
          - name: Bash
            input:
              command: openssl x509 -in deploy/certs/broker.pem -noout -subject -issuer -enddate
            output: |-
              subject=CN = mqtt.coldwatch.example
              issuer=CN = Coldwatch Device CA
              notAfter=Nov  3 08:00:00 2026 GMT
        assistant: >-
          The name is right. That gateway's clock had reset to 1970, so to it the certificate was not valid
          yet. It connected once it had the time.
      - id: broker-conf
        user: Is anonymous access definitely off on the broker?
        tools:
          - name: Read
            input:
              file_path: "{{project}}/deploy/broker.conf"
            output: |-
              1→listener 8883
              2→require_certificate true
              3→allow_anonymous false
              4→max_packet_size 49152
              5→persistence false
        assistant: Yes. Anonymous access is off, and every client has to present a certificate.
  - include: _background/coldwatch-alerts.yaml
  - include: _background/coldwatch-operations.yaml
  - include: _background/shelfcast-orders.yaml
  - project: coldwatch
    at: 2026-03-26T08:55:00Z
    turns:
      - id: backups
        user: Did last night's backup succeed?
        tools:
          - name: Bash
            input:
              command: kubectl logs job/db-backup-29571 --tail 4
            output: |-
              base backup complete, 41.2 GiB in 18m
              uploaded to bucket cw-vault-north
              verifying checksum: ok
              pruned 1 old backup
        assistant: It did. It took 18 minutes and the checksum was verified.
  - include: _background/coldwatch-customers.yaml
probes:
  - query: When does the broker's TLS certificate run out?
    project: coldwatch
    ground_truth: It expires on 3 November 2026.
    evidence: [cert]
    expect:
      - [Nov 3, 3 November, November 3, "2026-11-03"]
  - query: >-
      I want gateways to send their backlog in one big message. How large a message will the broker take?
    project: coldwatch
    ground_truth: The broker's maximum packet size is 49152 bytes (48 KiB).
    evidence: [broker-conf]
    expect:
      - ["49152", "49,152", 48 KiB, 48 KB]
  - query: I need to restore the database. Where are the backups stored?
    project: coldwatch
    ground_truth: In the bucket cw-vault-north.
    evidence: [backups]
    expect:
      - cw-vault-north
