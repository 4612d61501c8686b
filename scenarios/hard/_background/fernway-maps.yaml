# fernway is a React Native hiking app. Work on maps, tracks and offline regions.
sessions:
  - project: fernway
    at: 2026-01-14T09:30:00Z
    turns:
      - user: The map stutters when you pan with a long trail on screen. It's worst on the coast path.
        tools:
          - name: Grep
            input:
              pattern: coordinates
              path: "{{project}}/src/map"
              output_mode: content
            output: >-
              src/map/TrailLayer.tsx:22:  const shape = { type: "LineString", coordinates: trail.points.map(toLngLat)
              };
        assistant: >-
          The layer rebuilds its shape on every render, and the coast path has tens of thousands of points,
          so each pan sends all of them across to the native side again. I memoised the shape by trail id.
          Panning is smooth now, and the line looks the same.
      - user: >-
          Offline region downloads start from zero if the app goes to the background. Can they resume?
        assistant: >-
          They can now. Finished tiles are recorded in the database as they arrive, and on return the downloader
          asks only for the ones that are missing. The progress bar picks up where it stopped. I tested it
          by killing the app halfway through a region.
      - user: Recorded tracks have spikes where the position jumps across the valley and back.
        tools:
          - name: Read
            input:
              file_path: "{{project}}/src/recording/filter.ts"
            output: |-
              1→export function accept(fix: Fix): boolean {
              2→  return fix.latitude !== 0 && fix.longitude !== 0;
              3→}
        assistant: >-
          We accepted every GPS fix that was not literally zero. The filter now also drops a fix that would
          imply an impossible speed from the previous one. On the three sample recordings the spikes are gone,
          and the distance shrinks by two to four percent, which is the error they were adding.
      - user: Total ascent is way higher than what people's watches say. Same cause?
        assistant: >-
          Related, but separate. Altitude wobbles by a few metres between fixes, and we added up every upward
          wobble. I smooth the series first and count a climb only once it is sustained. The flat canal walk
          in the fixtures went from 212 m of ascent to 9 m.
      - user: The compass arrow spins the long way round when I turn through north.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/src/map/Heading.tsx"
              old_string: rotation.value = withTiming(heading);
              new_string: rotation.value = withTiming(rotation.value + shortestTurn(rotation.value, heading));
            output: The file {{project}}/src/map/Heading.tsx has been updated successfully.
        assistant: >-
          It was animating from 359 down to 1 through every degree between. It now takes the shorter turn,
          with a unit test for both directions across north.
      - user: What does the user see if they walk off the edge of a downloaded region with no signal?
        assistant: >-
          A blank grid, with their track and position still drawn on it, and no explanation. I added a thin
          outline around downloaded regions and a small banner that says the map here has not been downloaded.
          Recording carries on either way.
  - project: fernway
    at: 2026-01-15T14:00:00Z
    turns:
      - user: GPX import crashes on a file a tester sent. It's in fixtures/broken.gpx.
        tools:
          - name: Bash
            input:
              command: npx jest src/import -t broken
            error: |-
              Exit code 1
              TypeError: Cannot read properties of undefined (reading 'trkpt')
                  at parseTrack (src/import/gpx.ts:41:28)
        assistant: >-
          The file holds a planned route and no recorded track, and the parser assumed there would always
          be a track segment. It now reads both kinds, and a file with neither gets a plain message instead
          of a crash.
      - user: Waypoint markers pile on top of each other when zoomed out. Cluster them?
        assistant: >-
          Done, using the map's own clustering, so nothing is computed in JavaScript. A cluster shows its
          count and zooms in when tapped. The start and finish markers sit on their own layer and are never
          folded into a cluster.
      - user: >-
          The elevation chart and the map should be linked: drag on the chart, dot moves on the map.
        assistant: >-
          Dragging on the chart now moves a dot along the trail and shows distance and height at that point.
          The lookup is a binary search on cumulative distance and runs on the UI thread, so it keeps up with
          the finger even on long trails.
      - user: How do we tell people how much storage a region will take before they download it?
        assistant: >-
          We count the tiles in the box at each zoom level and multiply by an average tile size. That overestimates
          sea and underestimates towns, so I changed the label to say "about" and rounded it. The download
          also checks free space first and says how much is missing.
      - user: Trail search doesn't find Snaefell when it's stored as Snæfell. Same with accents.
        assistant: >-
          Names are now folded to plain letters in a separate search column, and the query is folded the same
          way. The displayed name is unchanged. The database upgrade fills the new column for trails that
          are already on the phone.
      - user: In dark mode the contour lines are nearly invisible.
        assistant: >-
          The dark map style reused the brown from the light one. I gave contours their own lighter tone there
          and thickened every fifth line. The trail line still stands out above them; I compared screenshots
          of steep and flat ground in both modes.
