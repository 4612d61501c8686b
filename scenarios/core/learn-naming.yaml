format: 1
id: learn-naming
category: learning
sessions:
- turns:
  - id: t1
    user: Add a setting for how long we wait on the geocoder.
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/config/defaults.toml'
        old_string: |
          [geocoder]
        new_string: |
          [geocoder]
          geocoder_timeout = 5
      output: The file {{project}}/config/defaults.toml has been updated successfully.
    assistant: Added `geocoder_timeout`, with a default of 5.
  - id: t2
    user: Five what? We once had an outage because one person read `timeout` as seconds and another as milliseconds.
      Ever since, any duration gets its unit in the name, like `_ms` or `_seconds`.
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/config/defaults.toml'
        old_string: geocoder_timeout = 5
        new_string: geocoder_timeout_seconds = 5
      output: The file {{project}}/config/defaults.toml has been updated successfully.
    assistant: Renamed it to `geocoder_timeout_seconds`. Nothing reads it yet, so there's nothing else to change.
probes:
- query: What should I call the config key for the cache lifetime?
  ground_truth: Names of durations must include their unit, such as _ms or _seconds; an ambiguous timeout once caused
    an outage.
  evidence:
  - t2
  expect:
  - - gets its unit in the name
    - must include the unit
    - must include their unit
    - must include its unit
    - must include unit
    - should include the unit
    - should include unit
    - always include the unit
    - must have a unit
    - with a unit suffix
    - with unit suffix
    - with their unit
    - _ms or _seconds
    - _ms, _seconds
