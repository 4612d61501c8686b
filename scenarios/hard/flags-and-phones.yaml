format: 1
id: hard-flags-and-phones
category: two-sessions
description: A nickname is explained in one session and used, without explanation, in another.
sessions:
  - project: fernway
    at: 2026-01-06T10:30:00Z
    turns:
      - id: codename
        user: >-
          We're starting on live location sharing with a trusted contact. Until it's announced, call it Lighthouse
          in branches and flags.
        assistant: I created the Lighthouse flag, off for everyone, and an empty module behind it.
      - id: slow-phone
        user: >-
          The slowest device we test on is the cracked Moto in the drawer, everyone calls it the brick. If
          it's smooth there, it's smooth.
        assistant: I will treat the brick, the old Moto, as the bar for performance.
  - include: _background/fernway-maps.yaml
  - include: _background/tallybook-payments.yaml
  - include: _background/fernway-sync.yaml
  - project: fernway
    at: 2026-02-23T14:00:00Z
    turns:
      - id: geocoder
        user: Place search now goes through a company called Placemarrow. Swap the client over.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/src/search/places.ts"
              old_string: import { lookup } from "./legacyGeocoder";
              new_string: import { lookup } from "./placewise";
            output: The file {{project}}/src/search/places.ts has been updated successfully.
        assistant: Place search uses Placemarrow now, and the recorded test responses are refreshed.
  - include: _background/fernway-release.yaml
  - project: fernway
    at: 2026-04-09T09:15:00Z
    turns:
      - id: launch
        user: Marketing has fixed Lighthouse for 18 June. Put that in the planning doc.
        assistant: "Added to the planning doc: 18 June, with the code freeze a week earlier."
      - id: borrowed
        user: >-
          Don't wait on me for numbers from the brick, Tomasz took it home and has it until summer.
        assistant: All right. I will list what needs measuring so that it can be passed on to Tomasz.
      - id: terms
        user: >-
          I finally read the Placemarrow contract. We may keep their responses for 48 hours at most.
        assistant: I set that store to expire entries after 48 hours; it had no expiry before.
  - include: _background/fernway-planner.yaml
probes:
  - query: When does live location sharing launch?
    project: fernway
    ground_truth: Live location sharing, code-named Lighthouse, launches on 18 June.
    evidence: [codename, launch]
    expect:
      - [call it Lighthouse, code-named Lighthouse, codenamed Lighthouse, called Lighthouse]
      - [18 June, June 18]
  - query: Who has our slowest test device at the moment?
    project: fernway
    ground_truth: Tomasz has the old Moto, known as the brick.
    evidence: [slow-phone, borrowed]
    expect:
      - [cracked Moto, old Moto, the Moto]
      - Tomasz
  - query: Can I cache place search results on the phone for a month?
    project: fernway
    ground_truth: No. Place search uses Placemarrow, whose contract allows keeping responses for 48 hours.
    evidence: [geocoder, terms]
    expect:
      - [uses Placemarrow, called Placemarrow, through Placemarrow, provider is Placemarrow]
      - [48 hours, 48h, two days]
