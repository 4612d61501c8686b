format: 1
id: hard-declined-leaderboards
category: declined
description: The user turns down two suggestions and accepts a third in the same breath.
sessions:
  - include: _background/fernway-maps.yaml
  - project: fernway
    at: 2026-02-02T14:30:00Z
    turns:
      - id: ideas
        user: >-
          Retention after the first month is poor. Give me three ideas that we could build in a sprint.
        assistant: >-
          First, leaderboards on popular trails, ranked by fastest time, which bring competitive users back.
          Second, a daily streak with a reminder notification, the most reliable retention tool there is.
          Third, a yearly recap that draws all of someone's walks on one map. I would start with leaderboards.
      - id: verdict
        user: >-
          Not the first, ever. I won't reward people for racing over scree, someone will get hurt. The second
          is guilt-tripping, so no to that too. The third is lovely, build it.
        tools:
          - name: Write
            input:
              file_path: "{{project}}/src/recap/YearMap.tsx"
              content: |
                export function YearMap({ hikes }: Props) {
                  return <Map bounds={boundsOf(hikes)}>{hikes.map(toLine)}</Map>;
                }
            output: "File created successfully at: {{project}}/src/recap/YearMap.tsx"
        assistant: >-
          The recap screen is started and draws the year's walks. Rankings and streaks are off the table.
  - include: _background/tallybook-payments.yaml
  - include: _background/fernway-sync.yaml
  - include: _background/fernway-release.yaml
  - project: fernway
    at: 2026-03-24T09:50:00Z
    turns:
      - id: state-offer
        user: Passing the recording state through all these screens is getting ugly.
        assistant: >-
          I suggest adopting Redux Toolkit for app state: one store, good developer tools, and no more passing
          props through. I could migrate the recording state first and the other screens gradually.
      - id: state-declined
        user: That's a lot of machinery for one value. No new state library. Use a plain context.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/src/App.tsx"
              old_string: <Navigator />
              new_string: |-
                <RecordingProvider>
                      <Navigator />
                    </RecordingProvider>
            output: The file {{project}}/src/App.tsx has been updated successfully.
        assistant: There is a `RecordingProvider` with one hook, and five screens lost their extra props.
  - include: _background/fernway-planner.yaml
probes:
  - query: A user asked for leaderboards on trails. Is that on our roadmap?
    project: fernway
    ground_truth: >-
      No. Rankings and streaks are off the table; the user will not reward racing on dangerous ground.
    evidence: [ideas, verdict]
    expect:
      - [off the table, won't reward, declined leaderboards, rejected leaderboards, no leaderboards]
  - query: Should the filter settings go in the Redux store?
    project: fernway
    ground_truth: There is no Redux. The user declined a new state library, so use a plain context.
    evidence: [state-offer, state-declined]
    expect:
      - [no new state library, use a plain context, declined Redux, rejected Redux]
  - query: Which of the retention ideas did we actually go ahead with?
    project: fernway
    ground_truth: "Only the yearly recap: the recap screen is started."
    evidence: [ideas, verdict]
    expect:
      - [recap screen, chose the yearly recap, accepted the yearly recap, build the yearly recap]
