# coldwatch: an outage, early warnings, the public API and onboarding.
sessions:
  - project: coldwatch
    at: 2026-04-20T08:15:00Z
    turns:
      - user: |-
          We had a bad night. No alerts went out for about fifty minutes and nothing told us. Here's what I pulled from the evaluator:

          02:11:04 INFO evaluating sites=212
          02:11:05 INFO evaluated sites=212 opened=1 resolved=0
          02:12:04 INFO evaluating sites=212
          03:03:41 WARN site evaluation failed site=87 err="read tcp: connection timed out"
          03:03:42 INFO evaluated sites=212 opened=6 resolved=2

          Readings kept coming in the whole time. Find out what happened.
        tools:
          - name: Read
            input:
              file_path: "{{project}}/internal/alert/loop.go"
            output: "1→func (l *Loop) tick() {\n2→\tfor _, site := range l.sites {\n3→\t\tif err := l.evaluate(context.Background(),\
              \ site); err != nil {\n4→\t\t\tl.log.Warn(\"site evaluation failed\", \"site\", site.ID, \"\
              err\", err)\n5→\t\t}\n6→\t}\n7→}"
        assistant: |-
          One query hung on a dead connection, and since sites are evaluated one after another with no deadline, everything behind it waited until the kernel gave up on the socket. The process looked healthy throughout, because its HTTP server was still answering.

          Each site now gets its own deadline, and a few run side by side, so one cannot hold up the rest. The loop also records when it last completed, and an outside monitor alarms if that stops advancing. The six alerts that opened at the end were late, not lost.
      - user: Which customers were affected? I need to call them.
        tools:
          - name: Bash
            input:
              command: go run ./cmd/coldctl alerts late --since 02:00 --until 03:10
            output: |-
              SITE  UNIT               LATE BY  PEAK   NOW
              14    Walk-in freezer    47m      -11.2  resolved
              14    Prep fridge        44m      9.1    resolved
              52    Display 2          31m      8.8    resolved
              87    Back store         22m      10.4   open
              133   Dessert fridge     9m       8.3    resolved
              190   Cold room          4m       8.6    resolved
        assistant: >-
          Five sites and six units. Call site 87 first, as its back store is still warm. Site 14 had two units
          go at the same moment, which looks like a power cut, and both have recovered. The other three were
          brief and barely over their limits. The delay is noted on each alert, so their reports will be accurate.
      - user: >-
          Could we spot a failing compressor before the food gets warm? I feel like you can see it in the
          charts days ahead.
        assistant: |-
          Often you can. A healthy unit cools in a regular sawtooth, and a failing one runs for longer and longer to reach the same low point. I wrote a script that measures the share of time spent cooling for each day and compares it with that unit's own past.

          Run over past breakdowns, it would have flagged a little over half of them at least a day early, but it also flags healthy units in a heat wave. I would show it as a maintenance hint on the dashboard and not send it as an alert.
      - user: >-
          OK as a hint. What about a sensor that's stuck? One showed exactly 4.0 for nine days and nobody
          noticed.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/internal/health/checks.go"
              old_string: checks := []Check{Silent, LowBattery}
              new_string: checks := []Check{Silent, LowBattery, Flatline}
            output: The file {{project}}/internal/health/checks.go has been updated successfully.
          - name: Bash
            input:
              command: go test ./internal/health/ -v -run Flatline
            output: |-
              --- PASS: TestFlatline/identical_values_for_a_day (0.00s)
              --- PASS: TestFlatline/steady_but_noisy_cold_room (0.00s)
              --- PASS: TestFlatline/too_few_readings (0.00s)
              PASS
        assistant: >-
          A real fridge always wobbles a little, so a long run of identical values now raises a sensor fault.
          A very steady cold room does not trigger it, since even that moves by a tenth of a degree. Across
          the fleet it finds four stuck sensors at the moment, which I listed for support.
      - user: Some readings arrive with timestamps from next year. What do we do with those?
        assistant: >-
          We stored them as given, so they sat at the end of the chart and counted as the latest value, hiding
          the real ones. Gateways now send their own idea of the time with each batch, and we correct the
          readings by the difference from ours. Any that are still in the future go to the rejects table with
          that reason.
  - project: coldwatch
    at: 2026-04-21T13:50:00Z
    turns:
      - user: >-
          A chain with 140 shops is signing. Setting them up one at a time in the UI isn't going to happen.
        tools:
          - name: Write
            input:
              file_path: "{{project}}/cmd/coldctl/import_sites.go"
              content: "func importSites(ctx context.Context, rows []Row, apply bool) error {\n\tplan, problems\
                \ := onboarding.Plan(rows)\n\tif len(problems) > 0 {\n\t\treturn problems\n\t}\n\tif !apply\
                \ {\n\t\treturn plan.Print(os.Stdout)\n\t}\n\treturn plan.Apply(ctx)\n}\n"
            output: "File created successfully at: {{project}}/cmd/coldctl/import_sites.go"
          - name: Bash
            input:
              command: go run ./cmd/coldctl site import fixtures/chain.csv
            error: |-
              Exit code 1
              row 18: phone number has no country code
              row 61: time zone "GMT+1" is ambiguous, use a name such as Europe/Paris
              row 97: the same shop name as row 96
        assistant: >-
          There is an import command that takes their spreadsheet, with one row for each unit. It checks everything
          first and reports all the problems together, shows what it would create, and only writes when asked
          to. Running it again updates and does not duplicate. Their sample file has three faults, listed
          above, to send back to them.
      - user: Their area managers each look after a dozen shops and shouldn't see the others.
        assistant: >-
          Sites can now be put in groups, and a role can be granted on a group. The permission check resolves
          groups to sites in one place, so the API, the dashboard and the reports all follow it. Moving a
          shop to another group takes effect on the next request, and is written to the audit log.
      - user: Head office wants one screen for all shops. What should be on it?
        assistant: >-
          Only what needs attention. At the top are the open alerts, oldest first, with who has acknowledged
          them; then sites that are offline; then a count of everything that is fine. A grid of 140 green
          tiles would look reassuring and tell them nothing. It loads with one query and refreshes by itself.
      - user: They also want alerts pushed into their own maintenance system.
        tools:
          - name: Read
            input:
              file_path: "{{project}}/internal/notify/sender.go"
            output: "1→type Sender interface {\n2→\tSend(ctx context.Context, to Recipient, n Notification)\
              \ error\n3→}"
        assistant: >-
          That fits as one more sender, so it gets the outbox and its retries for free. It posts signed JSON
          when an alert opens, is acknowledged and resolves, with an id that they can use to ignore repeats.
          Addresses that resolve to private networks are refused, both when saved and when called.
      - user: A customer in the US sees Fahrenheit on the dashboard but Celsius in the text messages.
        assistant: >-
          The dashboard converted in the browser, and nothing on the server knew about the preference. It
          is a site setting now, used by messages and reports too. Limits are stored in Celsius with enough
          precision that a limit typed as 41 comes back as 41 and not 40.9.
      - user: The API docs are out of date again. Can we stop that happening?
        tools:
          - name: Bash
            input:
              command: go test ./internal/api/ -run TestSpec
            error: |-
              Exit code 1
              spec_test.go:44: route POST /v1/units/{id}/mute is not in openapi.yaml
              spec_test.go:71: GET /v1/alerts: response has undocumented field "corrective_action"
        assistant: >-
          I added a test that compares the router with the specification and validates the handlers' test
          responses against it. It found the two omissions above, which I have documented. From now on an
          undocumented route or field fails the build.
      - user: Support keeps being asked whether a sensor is placed well. Can we tell from the data?
        assistant: >-
          Roughly. A probe by the door shows sharp spikes all through opening hours, and one in front of the
          cold air outlet swings far more with each compressor cycle than its neighbours do. After a unit's
          first few days, its page now suggests moving the probe if either pattern is strong. It is only advice,
          and can be dismissed.
