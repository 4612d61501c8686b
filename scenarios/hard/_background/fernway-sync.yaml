# fernway: sync, accounts, photos and notifications.
sessions:
  - project: fernway
    at: 2026-02-11T10:15:00Z
    turns:
      - user: A tester renamed a hike on her tablet and the old name came back after her phone synced.
        tools:
          - name: Read
            input:
              file_path: "{{project}}/src/sync/push.ts"
            output: |-
              1→const changed = await db.hikes.where("dirty", true);
              2→await api.put("/hikes", changed.map(serialise));
        assistant: >-
          The phone had added a photo to that hike, which marked the whole record dirty, and it then uploaded
          every field including the stale name. Sync now sends only the fields that changed on that device,
          so the rename and the photo both survive.
      - user: Photo uploads fail on weak connections and then never try again.
        assistant: >-
          A failed upload was removed from the queue along with the successful ones. It now stays, and is
          tried again with growing pauses and whenever the connection comes back. The hike page shows a small
          cloud icon on photos that are still waiting.
      - user: People get logged out at random, mostly when they open the app after a long while.
        tools:
          - name: Grep
            input:
              pattern: refreshToken
              path: "{{project}}/src/api"
              output_mode: content
            output: "src/api/client.ts:48:    if (response.status === 401) await refreshToken();"
        assistant: >-
          On opening, several requests fail together and each starts its own token refresh. The first one
          invalidates the old token, so the others are refused and we log the user out. They now all wait
          on one shared refresh. The test fires five requests at once.
      - user: >-
          Tapping a push notification opens the home screen instead of the hike, but only from a cold start.
        assistant: >-
          The link arrived before the navigator was mounted and was dropped. It is now held until navigation
          is ready and the session has been restored. I checked cold, background and foreground starts on
          both platforms in the simulators.
      - user: >-
          We ask for notification permission on first launch and most people say no. Better moment?
        assistant: >-
          I moved the request to the first time someone follows a trail's condition reports, where the benefit
          is obvious, with one sentence of our own before the system dialog. Those who have already refused
          see a link to the settings at that point instead.
      - user: Does deleting a hike on one device remove it from the others?
        assistant: >-
          It does, through a deletion marker that the others pick up on their next sync. There was a hole,
          though: the photo files stayed on disk on the other devices. They are now removed with the hike,
          and a one-off sweep clears the orphans.
  - project: fernway
    at: 2026-02-12T16:10:00Z
    turns:
      - user: The saved hikes list flashes empty for a second before it fills in.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/src/screens/SavedHikes.tsx"
              old_string: if (!hikes.length) return <Empty />;
              new_string: |-
                if (isLoading) return <Skeleton rows={4} />;
                  if (!hikes.length) return <Empty />;
            output: The file {{project}}/src/screens/SavedHikes.tsx has been updated successfully.
        assistant: >-
          The screen could not tell "still loading" from "nothing saved". It shows placeholder rows while
          the query runs, and the empty state only when there really are no hikes.
      - user: What's in the share link for a hike? I want to be sure it isn't guessable.
        assistant: >-
          A random token of 128 bits, unrelated to the hike's id or the user's. Turning sharing off deletes
          the token, and turning it on again makes a new one, so an old link stays dead. The shared page asks
          search engines not to index it.
      - user: >-
          The subscription screen shows the paywall to paying users when they're offline. That's the worst
          possible time.
        assistant: >-
          We asked the store on every launch and treated no answer as not subscribed. The last confirmed status
          is now kept on the device with its expiry date and is trusted while offline. Downloaded maps open
          without any check.
      - user: >-
          Can you make the sync errors less cryptic? Someone sent a screenshot that just says E_CONFLICT.
        assistant: >-
          Each sync error code now maps to a sentence that says what happened and whether the user needs to
          do anything. The code is still there in small print for support. Unknown codes fall back to a general
          message and are logged.
      - user: Type check is failing after I pulled. I didn't touch anything.
        tools:
          - name: Bash
            input:
              command: npx tsc --noEmit
            error: |-
              Exit code 1
              src/sync/pull.ts(63,18): error TS2339: Property 'difficulty' does not exist on type 'HikeDto'.
        assistant: >-
          The API schema gained a field, and your generated client types are older than the code that uses
          it. I regenerated them and the check passes. Generation now runs after install, so a pull followed
          by an install is enough.
      - user: The weather card on the trail page fires a request every time I scroll past it.
        assistant: >-
          The list unmounts the card when it leaves the screen, and it fetched on every mount. The forecast
          is now held by the page and passed down, so there is one request for each visit. Pulling to refresh
          still fetches a new one.
