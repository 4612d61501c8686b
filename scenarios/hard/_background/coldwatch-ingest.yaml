# coldwatch is a Go service that watches fridge and freezer sensors. Work on ingest and storage.
sessions:
  - project: coldwatch
    at: 2026-01-19T08:45:00Z
    turns:
      - user: >-
          Ingest falls behind every time a site comes back online and dumps its backlog. Where's the bottleneck?
        tools:
          - name: Bash
            input:
              command: go tool pprof -top -nodecount=3 cpu.prof
            output: |2-
                flat%   cum%
                4.1%  71.3%  store.(*Writer).InsertReading
                9.8%  12.0%  decode.Frame
        assistant: >-
          Nearly all of it is one database round trip for each reading. I changed the writer to collect readings
          and copy them in bulk, flushing when the batch is full or a short timer fires. Replaying a day's
          backlog from one site takes 4 seconds, down from 3 minutes.
      - user: If we batch, can we lose readings when the process dies between receiving and flushing?
        assistant: >-
          No, because the broker gets its acknowledgement only after the batch has committed. A crash means
          that those messages are delivered again, and the unique key on sensor and timestamp discards the
          ones that had been written. I added a test that kills the writer mid-batch.
      - user: One freezer shows 6,500 degrees every so often. I assume it's not on fire.
        tools:
          - name: Read
            input:
              file_path: "{{project}}/internal/decode/frame.go"
            output: |-
              1→raw := binary.BigEndian.Uint16(b[4:6])
              2→r.Celsius = float64(raw) / 10
        assistant: >-
          It is not. The legacy frame decoder reads the temperature as unsigned, so a value just below zero
          wraps round to a huge one. It now reads a signed value. I added frames for minus 0.1 and minus 30
          to the table test.
      - user: The race detector is complaining in the subscriber tests.
        tools:
          - name: Bash
            input:
              command: go test -race ./internal/subscribe/
            error: |-
              Exit code 1
              WARNING: DATA RACE
              Write at 0x00c0001a2090 by goroutine 23: subscribe.(*Registry).Touch()
        assistant: >-
          It is a real race: the last-seen map is written by message handlers and read by the health endpoint
          without a lock. I put it behind a mutex and have the endpoint take a copy. The package passes fifty
          runs under the detector.
      - user: What do we do with messages that can't be decoded at all?
        assistant: >-
          They used to be logged and dropped. They now go to a rejects table with the raw bytes, the topic
          and the reason, and a counter goes up. There is a small command to run them through the decoder
          again once a bug has been fixed.
      - user: After a broker restart we reconnect but get no messages until I bounce the pod.
        assistant: >-
          We subscribed once at startup, and a restarted broker has forgotten the subscription. Subscribing
          now happens in the on-connect callback, so it is repeated on every reconnect. The integration test
          restarts the broker and expects readings to resume.
  - project: coldwatch
    at: 2026-01-20T13:15:00Z
    turns:
      - user: The 30-day chart for a big site takes ages to load.
        tools:
          - name: Bash
            input:
              command: psql -f scripts/explain_chart.sql
            output: |-
              Sort  (actual time=5120.4..5388.0 rows=3110400)
              Execution Time: 6012.7 ms
        assistant: >-
          It pulls three million raw readings to draw a chart a thousand pixels wide. Longer ranges now read
          from the rollup, with minimum and maximum as well as the mean, so a short warm spike is still visible.
          The same chart loads in 90 ms.
      - user: >-
          When a sensor gets moved to a different fridge, its whole history moves with it. That's wrong.
        assistant: >-
          Readings were joined to the sensor's current fridge. I added a placements table with a start and
          end time, and the queries join on the placement that was in force at the time of the reading. Existing
          sensors get one open placement.
      - user: Graceful shutdown hangs until Kubernetes kills the pod.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/cmd/ingest/main.go"
              old_string: "wg.Wait()\n\tclose(readings)"
              new_string: "close(readings)\n\twg.Wait()"
            output: The file {{project}}/cmd/ingest/main.go has been updated successfully.
        assistant: >-
          The main function waited for the writer, and the writer waited for its channel to close. Closing
          first lets it flush the last batch and return. Shutdown takes under a second now.
      - user: Battery level jumps around between 40 and 90 percent on the same sensor in a day.
        assistant: >-
          The sensor reports voltage, which sags in the cold and during a transmission, and we converted each
          sample straight to a percentage. The dashboard now shows the daily median. It is steadier, and the
          low battery notice no longer comes and goes.
      - user: Give me a way to fake a few hundred sensors locally.
        assistant: >-
          `go run ./cmd/simulate -sensors 300` publishes plausible readings to the local broker, with compressor
          cycles and the occasional open door. A seed flag makes a run repeatable, and another flag takes
          a site offline and lets it send its backlog.
      - user: Is the calibration offset applied when we store a reading or when we show it?
        assistant: >-
          When we show it. The stored value is what the sensor sent, and offsets live in their own table with
          the date from which they apply. That way a wrong calibration can be corrected without rewriting
          any readings. I added that to the package comment.
