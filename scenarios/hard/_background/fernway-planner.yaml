# fernway: the route planner, battery use and condition reports.
sessions:
  - project: fernway
    at: 2026-04-15T09:20:00Z
    turns:
      - user: >-
          Next big thing is letting people plan their own route by tapping points, snapped to paths. It has
          to work with no signal. Is that realistic?
        tools:
          - name: Bash
            input:
              command: ls -lh fixtures/regions/lakes
            output: |-
              -rw-r--r-- 1 dev dev  61M tiles.mbtiles
              -rw-r--r-- 1 dev dev 8.2M elevation.bin
              -rw-r--r-- 1 dev dev 340K trails.json
          - name: Bash
            input:
              command: node scripts/count-paths.js fixtures/regions/lakes
            output: path segments 48211, junctions 36904
        assistant: |-
          It is realistic. The tiles are no good for routing, since their lines are simplified and cut at tile edges, but a separate graph of the paths is small: for this region about 37,000 junctions, or 2 MB beside 61 MB of tiles.

          I would build the graph on the server, ship it with each region, and search it on the phone. At that size a search between two taps takes milliseconds. The awkward parts are routes that cross from one region into another, and regions downloaded before the graph existed, which will need a small top-up download.
      - user: Go ahead with the search. Shortest isn't always best on a mountain, though.
        tools:
          - name: Write
            input:
              file_path: "{{project}}/src/planner/cost.ts"
              content: |
                export function minutesFor(edge: Edge): number {
                  const flat = edge.metres / WALKING_METRES_PER_MINUTE;
                  const climb = Math.max(0, edge.rise) / CLIMBING_METRES_PER_MINUTE;
                  return (flat + climb) * SURFACE_FACTOR[edge.surface];
                }
            output: "File created successfully at: {{project}}/src/planner/cost.ts"
          - name: Bash
            input:
              command: npx jest src/planner --verbose
            output: |-
              ✓ prefers the contouring path to going over the top (14 ms)
              ✓ costs differ uphill and downhill (2 ms)
              ✓ returns no route between unconnected islands (5 ms)
              ✓ snaps a tap to the nearest point on a path, not the nearest junction (3 ms)
              Tests: 4 passed, 4 total
        assistant: >-
          The search minimises walking time instead of distance: so much for each kilometre, more for each
          metre climbed, and a factor for rough ground. Sections graded as scrambles are avoided unless the
          user taps directly on one. When two points are not connected, the planner draws a dashed straight
          line and says that it found no path.
      - user: >-
          Undo in the planner is weird. It removes the last point, even if the last thing I did was drag a
          middle one.
        assistant: >-
          Undo was just popping the list of points. It now keeps a history of whole plans, so adding, moving,
          deleting and reversing all undo in the order they happened, and there is a redo. A drag counts as
          one step, however many positions it passed through.
      - user: >-
          The time estimates are too optimistic for families. Can it learn from the person's own hikes?
        assistant: >-
          It can, on the phone. I compare the moving time of their recent recordings with what the formula
          would have predicted and take the median ratio, so one picnic-heavy day does not skew it. With only
          a few recordings it uses the standard pace. The estimate says "at your usual pace" when the adjustment
          is applied.
      - user: >-
          Warn people when they've wandered off the route they planned. But not every time the GPS hiccups.
        tools:
          - name: Read
            input:
              file_path: "{{project}}/src/recording/onFix.ts"
            output: |-
              1→export function onFix(fix: Fix, state: Recording): Recording {
              2→  if (!accept(fix, state.last)) return state;
              3→  return { ...state, last: fix, points: [...state.points, fix] };
              4→}
        assistant: >-
          The warning needs several fixes in a row that are further from the route than their own stated accuracy
          can explain. It vibrates once, and again only after they have rejoined and left. While reading this
          I noticed that each fix copies the whole list of points, which gets slow late in a long day, so
          that now appends in place.
      - user: If the planned walk would finish after dark, say so.
        assistant: >-
          The planner now shows the expected finish beside sunset for that place and date, computed on the
          phone. If the two are close or in the wrong order, a notice suggests the latest sensible start.
          It handles the far north, where there may be no sunset at all, without showing nonsense.
  - project: fernway
    at: 2026-04-16T14:45:00Z
    turns:
      - user: |-
          One-star review today:

          "Recorded 3 hours of a 7 hour walk and then just stopped. No warning. Phone was in my pocket with 60% battery. Straight line from the summit to the car park. Second time this has happened. Useless."

          It's an Android phone. There are a few more like it. What's going on?
        tools:
          - name: Bash
            input:
              command: node scripts/gap-report.js --min-gap 20m --group-by power-setting
            output: |-
              power setting        recordings  with a gap
              unrestricted               4120          11
              optimised                  9377         402
              restricted                  288         131
        assistant: |-
          The system is stopping us to save power. Gaps are rare when the app is unrestricted, about one recording in twenty-three on the default setting, and nearly half when it is restricted.

          We cannot override that, but we can do three things: check the setting before a recording starts and explain how to change it, restart the service when the system allows, and draw a gap as a dotted line that is left out of the distance. All three are in. The reviewer's walk cannot be recovered, as those positions were never taken.
      - user: Draft a reply to that review. Don't grovel and don't blame their phone.
        assistant: >-
          "Losing half a walk is a real failure, and we are sorry. Android can pause apps during long recordings,
          and we did not warn you about it. The next update checks for this before you set off and shows the
          one setting to change. If it happens again after that, please write to us from the help screen so
          that we can look at the recording."
      - user: >-
          Condition reports are getting spam, and some are just old. "Bridge out" from two winters ago is
          still at the top.
        assistant: >-
          Reports are now sorted by date, and older ones fold away under a link. Anyone who has just recorded
          that trail is asked whether a hazard is still there, and a confirmation brings it back up. For spam,
          links are no longer clickable, and a report that several people flag is hidden until someone has
          looked at it.
      - user: Photos taken in portrait show up sideways on the shared web page but fine in the app.
        tools:
          - name: Bash
            input:
              command: exiftool -Orientation -ImageSize fixtures/photos/portrait.jpg
            output: |-
              Orientation : Rotate 90 CW
              Image Size  : 4032x3024
        assistant: >-
          The camera stores the pixels sideways with a tag saying how to turn them. We strip all metadata
          on upload, which takes that tag with it, while the app shows the local original. The upload now
          rotates the pixels first. Photos that are already uploaded get fixed when their owner's phone next
          syncs.
      - user: Americans are asking for miles and feet. Brits want miles and metres, apparently.
        assistant: >-
          Distance and height are now separate settings, with defaults taken from the phone's region. Everything
          is still stored in metric and converted in one formatting module. The elevation chart picks round
          numbers for its axis in the chosen unit, so it does not show ticks at 328 and 656 feet.
      - user: >-
          The database upgrade test only covers the previous version. People skip updates for a year.
        assistant: >-
          I saved a small database from each schema version that we have shipped, and the test upgrades every
          one to the current version and compares the hikes. The oldest failed: one step relied on a column
          that a later step had been edited to create. That would have crashed on launch, and it is fixed.
