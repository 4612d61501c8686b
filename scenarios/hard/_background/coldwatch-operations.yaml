# coldwatch: deploys, firmware, certificates and monitoring.
sessions:
  - project: coldwatch
    at: 2026-03-16T10:40:00Z
    turns:
      - user: The API pod restarts a few times a day and there's nothing in its log.
        tools:
          - name: Bash
            input:
              command: kubectl describe pod -l app=api | grep -A3 'Last State'
            output: |2-
                  Last State:  Terminated
                    Reason:    OOMKilled
                    Exit Code: 137
        assistant: >-
          It is being killed for memory. The restarts line up with large CSV exports, which were built whole
          before being sent. The export now streams rows as they come from the database, and memory stays
          flat during a year-long export.
      - user: Our container image is nearly a gigabyte for one Go binary. Fix?
        assistant: >-
          We were shipping the build stage, compiler and module cache included. The Dockerfile now copies
          the static binary into a minimal base with certificates and time zone data, and runs as a non-root
          user. The image is 24 MB.
      - user: The metrics server is struggling and I suspect it's us.
        tools:
          - name: Grep
            input:
              pattern: WithLabelValues
              path: "{{project}}/internal"
              output_mode: content
            output: "internal/subscribe/metrics.go:31:\treceived.WithLabelValues(siteID, sensorID).Inc()"
        assistant: >-
          It is us. That counter has a label for each sensor, which makes one series per device. I dropped
          the sensor label and kept the site. Questions about a single sensor are better answered from the
          readings table anyway.
      - user: How does a gateway know that a firmware download is intact?
        assistant: >-
          The manifest carries a hash and a signature, and the gateway checks both before writing to its spare
          partition. It boots the new firmware once on trial and goes back to the old one unless it reaches
          the broker. I wrote this up in the firmware README.
      - user: I want to see which gateways are on which firmware without writing SQL each time.
        assistant: >-
          Added `coldctl fleet versions`, which groups gateways by firmware and hardware revision and shows
          how many were seen in the last day. With a site flag it lists the individual gateways and when each
          last checked in.
      - user: >-
          The liveness probe checks the database. Is that a good idea? We had all pods restart together during
          the failover.
        assistant: >-
          It is not: restarting cannot fix the database, and it throws away the broker connections too. Liveness
          now only checks that the process is responsive. The database check moved to readiness, so the pods
          wait out a failover and then carry on.
  - project: coldwatch
    at: 2026-03-17T14:35:00Z
    turns:
      - user: Logs are hard to search because half of them are printf and half are structured.
        assistant: >-
          I converted the remaining printf calls to the structured logger, with the same keys everywhere for
          site, gateway and sensor. The per-message line moved to debug level, which removes most of the volume.
          A lint rule stops new printf logging.
      - user: Installers say that pairing a new sensor fails if they scan the code twice.
        assistant: >-
          The second scan hit the unique constraint and came back as a server error. Pairing the same sensor
          with the same site is now a success that changes nothing. Pairing it with a different site says
          where it is registered and offers a transfer.
      - user: CI downloads all the modules on every run. Can we cache that?
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/.github/workflows/ci.yml"
              old_string: "cache: false"
              new_string: "cache: true"
            output: The file {{project}}/.github/workflows/ci.yml has been updated successfully.
        assistant: >-
          Caching had been switched off in the setup step. It is on again, keyed on the checksum file, and
          covers the build cache too. A run with no dependency changes should skip the download entirely.
      - user: Write a runbook entry for "ingest lag is high".
        assistant: >-
          Added to the runbook. First check whether one site is sending a backlog, which clears by itself.
          Then look at database write latency and for locks held by a long report. Add ingest replicas only
          if the database is healthy. Each step has its query or dashboard panel.
      - user: The chart values for staging and production have drifted. What's actually different?
        tools:
          - name: Bash
            input:
              command: diff deploy/values-staging.yaml deploy/values-prod.yaml | grep -c '^[<>]'
            output: "46"
        assistant: >-
          Of 46 differing lines, most are the same settings in another order. The real differences are host
          names, replica counts and resource requests. I moved everything common into the base values file,
          so each environment's file is now about a dozen lines.
      - user: >-
          A customer's integration hammers the readings endpoint every second. Be polite about it but make
          it stop hurting.
        assistant: >-
          The endpoint now sends an ETag and answers unchanged requests from memory, so their polling costs
          almost nothing. I also drafted a note to them explaining that readings arrive far less often than
          that and pointing to the push option.
