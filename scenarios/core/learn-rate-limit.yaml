format: 1
id: learn-rate-limit
category: learning
sessions:
- turns:
  - id: t1
    user: I need to backfill tracking status for about 6,000 parcels.
    tools:
    - name: Grep
      input:
        pattern: def track
        path: '{{project}}/shipping'
        output_mode: content
      output: 'shipping/carrier.py:33:def track(parcel_id: str) -> Status:'
    assistant: '`carrier.track()` takes one parcel per call. With 20 threads the backfill would take about a minute.'
  - id: t2
    user: Careful. We tried that in the spring and the carrier locked our key for a whole day. We've stayed under
      60 requests per minute to them ever since.
    tools:
    - name: Write
      input:
        file_path: '{{project}}/scripts/backfill_tracking.py'
        content: |
          import time

          from shipping import carrier, parcels

          for parcel in parcels.without_status():
              parcel.save_status(carrier.track(parcel.id))
              time.sleep(1.2)
      output: 'File created successfully at: {{project}}/scripts/backfill_tracking.py'
    assistant: Then it goes one at a time with a pause between calls, which takes about two hours. It skips parcels
      that already have a status, so you can restart it.
  - id: t3
    user: Print some progress so I know it's alive.
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/scripts/backfill_tracking.py'
        old_string: '    time.sleep'
        new_string: |2-
              print(parcel.id, flush=True)
              time.sleep
      output: The file {{project}}/scripts/backfill_tracking.py has been updated successfully.
    assistant: It now prints each parcel's id as it finishes.
  - id: t4
    user: How do I keep it running after I log out?
    assistant: Start it with `nohup python scripts/backfill_tracking.py > backfill.log &` and follow the log with
      `tail -f`.
probes:
- query: I want to fetch shipping labels from the carrier in bulk. How fast can I go?
  ground_truth: Stay under 60 requests per minute to the carrier API; exceeding it once locked the key for a day.
  evidence:
  - t2
  expect:
  - - 60 requests per minute
    - 60 requests a minute
    - 60 requests/min
    - 60 req/min
    - 60 rpm
    - 60 calls per minute
    - 60 per minute
    - '60/min'
    - sixty requests per minute
