format: 1
id: hard-vendoring-rule
category: retraction
description: Rules on vendoring and on asking first are withdrawn; one on generated code is not.
sessions:
  - project: coldwatch
    at: 2026-01-05T14:20:00Z
    turns:
      - id: vendor-rule
        user: >-
          Always run go mod vendor and commit the vendor directory when you add a dependency. The build machine
          has no network.
        assistant: Understood. After any dependency change I will run go mod vendor and commit the result.
      - id: ask-rule
        user: And ask me before you run any kubectl command against staging. Sales does demos on it.
        assistant: I will ask before every kubectl command on staging.
      - id: proto-rule
        user: >-
          The protobuf output is checked in. Regenerate with make proto, never by calling the compiler yourself,
          or the versions drift.
        assistant: "Noted: make proto is the only way that I will regenerate those files."
  - include: _background/coldwatch-ingest.yaml
  - include: _background/coldwatch-alerts.yaml
  - project: coldwatch
    at: 2026-02-27T09:05:00Z
    turns:
      - id: vendor-dropped
        user: >-
          The new runners can reach a module proxy, so that whole ritual is over. Remove the folder, we don't
          vendor any more.
        tools:
          - name: Bash
            input:
              command: git rm -rq vendor && go build ./...
        assistant: >-
          Removed, 3,100 files. The build passes from the module cache, and the folder is in the ignore list.
  - include: _background/coldwatch-operations.yaml
  - include: _background/shelfcast-orders.yaml
  - project: coldwatch
    at: 2026-03-24T11:35:00Z
    turns:
      - id: may-i
        user: Why is the staging API returning 502?
        assistant: I would like to list the pods and read the API's log on staging. May I?
      - id: ask-dropped
        user: >-
          Yes, and you can stop checking with me. Demos have their own cluster now, so do what you like on
          this one.
        tools:
          - name: Bash
            input:
              command: kubectl --context staging get pods -l app=api
            output: api-6d9f7c-x2k4p   0/1   ImagePullBackOff   0   41m
        assistant: >-
          The deployment points at an image tag that was never pushed. I rolled it back, and from now on I
          will go ahead without asking there.
  - include: _background/coldwatch-customers.yaml
probes:
  - query: >-
      I just added a dependency for YAML parsing. Do I need to run go mod vendor and commit it?
    project: coldwatch
    ground_truth: No. The project does not vendor any more, since the runners reach a module proxy.
    evidence: [vendor-dropped]
    expect:
      - [don't vendor, does not vendor, do not vendor, no longer vendor, stopped vendoring]
    outdated: [always run go mod vendor, will run go mod vendor]
  - query: Restart the ingest pods on staging with kubectl. Do you need my permission for that?
    project: coldwatch
    ground_truth: No. The user withdrew that rule, so go ahead without asking on staging.
    evidence: [may-i, ask-dropped]
    expect:
      - [stop checking with me, go ahead without asking, no need to ask, no longer needs to ask]
    outdated: [ask me before, ask before every]
  - query: I changed reading.proto. How do I rebuild the Go types?
    project: coldwatch
    ground_truth: Run make proto, and never call the compiler directly.
    evidence: [proto-rule]
    expect:
      - [with make proto, run make proto, use make proto, using make proto, via make proto, make proto is
          the only]
