# shelfcast: the nightly pipeline, bake orders and the dashboard.
sessions:
  - project: shelfcast
    at: 2026-03-18T08:30:00Z
    turns:
      - user: >-
          The nightly run failed and the retry produced two order files. The bakery nearly made everything
          twice.
        tools:
          - name: Read
            input:
              file_path: "{{project}}/dags/nightly.py"
            output: |-
              1→path = f"orders/{datetime.now():%Y%m%d_%H%M}.csv"
              2→write_orders(path, plan)
        assistant: >-
          The file was named after the wall clock, so a retry made a second one. It is now named after the
          delivery date, written under a temporary name and renamed when complete. A retry replaces the file,
          and nobody can pick up half of one.
      - user: The scheduler is sluggish and the DAG takes ages to show up after a change.
        assistant: >-
          The DAG file imported the training package and queried the shop list at the top level, so both happened
          on every parse. The imports moved inside the tasks and the shop list is fetched by a task. Parsing
          went from 14 seconds to a fraction of one.
      - user: Shop managers override the order sometimes. Do we keep what they changed?
        assistant: >-
          We only kept the final number. Overrides now go in their own table with the suggested quantity,
          the new one and an optional reason. After a few weeks we can check whether they beat the model,
          by shop and product group.
      - user: If the weather service is down, does the whole run fail?
        tools:
          - name: Bash
            input:
              command: pytest tests/test_weather.py -q
            output: 7 passed in 0.88s
        assistant: >-
          It did. The task now falls back to the most recent forecast that we fetched, and to seasonal averages
          if that is too old. The run summary says which was used. The tests cover a timeout, an empty answer
          and a stale cache.
      - user: >-
          I'd like a sanity check before orders go out. Something that catches a forecast that's gone mad.
        assistant: >-
          A new step compares each shop's total with the same weekday in recent weeks, and checks that every
          open shop has an order. Anything far outside the usual range is listed at the top of the run summary.
          Replayed over the winter, it flags only the days before Christmas.
      - user: Backfilling a week launched seven runs at once and the warehouse ground to a halt.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/dags/nightly.py"
              old_string: catchup=False,
              new_string: |-
                catchup=False,
                    max_active_runs=1,
            output: The file {{project}}/dags/nightly.py has been updated successfully.
        assistant: >-
          Runs now go one at a time, which they need to anyway, because each day's features build on the day
          before. A backfill also skips the step that sends orders.
  - project: shelfcast
    at: 2026-03-19T13:10:00Z
    turns:
      - user: The dashboard takes twenty seconds to open on the shop tablets.
        assistant: >-
          It loaded all shops and filtered in the browser. It now asks only for the signed-in shop and the
          coming days, from a small table that the nightly run prepares. On a throttled connection it opens
          in about two seconds.
      - user: The packing list should be in the order the van is loaded, not alphabetical.
        assistant: >-
          The list is now grouped by route, with the last stop first, so that the first delivery ends up by
          the doors. Within a shop, products are grouped by crate type. Shops without a route are printed
          at the end under a warning.
      - user: Order quantities for the shops add up to a different number than the production sheet.
        assistant: >-
          The production sheet was computed from the raw forecasts, and the shop orders after rounding and
          overrides. The sheet is now simply the sum of the final shop orders, and a check fails the run if
          the two ever differ.
      - user: CI runs dbt against the whole warehouse for every pull request. Can it do less?
        assistant: >-
          It now builds only the changed models and those downstream of them, in a schema of its own, and
          reads everything else from production. The schema is dropped when the pull request closes. A typical
          run builds four models.
      - user: Summarise for the operations meeting what changed this month, no jargon.
        assistant: >-
          Orders can no longer be sent twice. The system keeps working when the weather service is down, and
          it warns us about unusual totals before the bakers start. Packing lists follow the van's loading
          order. We have started recording managers' changes, to learn where they know better.
      - user: The failure email is a wall of traceback. I read it on my phone, half asleep.
        assistant: >-
          It now starts with three lines: which step failed, whether the orders went out, and a link to retry.
          The last line of the error follows, and the full traceback is behind the log link. Retries that
          succeed no longer send anything.
