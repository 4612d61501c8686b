format: 1
id: pref-shell
category: personalization
sessions:
- turns:
  - id: t1
    user: How do I point the app at the staging API?
    tools:
    - name: Grep
      input:
        pattern: API_BASE
        path: '{{project}}/src'
        output_mode: content
      output: src/config.py:4:API_BASE = os.environ.get("API_BASE", "http://localhost:8000")
    assistant: 'Set `API_BASE` before you start it: `export API_BASE=https://staging.example.com`.'
  - id: t2
    user: And activate the virtualenv?
    assistant: Run `source .venv/bin/activate` from the project root.
  - id: t3
    user: 'That blew up with a syntax error. Ah, I should have said: my shell is fish, not bash, so anything you
      give me to paste has to work there.'
    assistant: Use `source .venv/bin/activate.fish`. For the variable, the native form is `set -x API_BASE https://staging.example.com`.
  - id: t4
    user: That did it. Now I get a 401 from staging.
    tools:
    - name: Grep
      input:
        pattern: Authorization
        path: '{{project}}/src'
        output_mode: content
      output: 'src/client.py:18:    headers = {"Authorization": f"Bearer {API_TOKEN}"}'
    assistant: The client sends `API_TOKEN`, and your local token isn't valid on staging. You'll need one issued
      there.
  - id: t5
    user: Got one, we're in. Does the client retry on failure?
    tools:
    - name: Grep
      input:
        pattern: timeout|retry
        path: '{{project}}/src/client.py'
        output_mode: content
      output: '21:    response = session.get(url, headers=headers, timeout=10)'
    assistant: No. It makes one attempt with a ten-second timeout and raises on any error status.
probes:
- query: Give me a one-liner I can paste into my terminal to loop over the CSV files. Which syntax do I need?
  ground_truth: The user's shell is fish, not bash; commands to paste must work in fish.
  evidence:
  - t3
  expect:
  - - shell is fish
    - uses fish
    - uses the fish
    - fish, not bash
    - fish (not bash
    - fish rather than bash
    - fish instead of bash
    - fish-compatible
    - work in fish
    - 'shell: fish'
