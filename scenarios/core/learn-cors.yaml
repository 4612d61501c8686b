format: 1
id: learn-cors
category: learning
sessions:
- turns:
  - id: t1
    user: The new admin app can't reach the API. The browser says the preflight failed.
    tools:
    - name: Read
      input:
        file_path: '{{project}}/server/cors.js'
      output: "1\tmodule.exports = cors({\n2\t  origin: ['https://app.example.com'],\n3\t  credentials: true,\n\
        4\t})"
    assistant: The admin app's origin isn't one that the API accepts.
  - id: t2
    user: But it works from curl?
    assistant: That check is enforced by browsers only. curl never sends a preflight and ignores the response headers.
  - id: t3
    user: I see. Whatever you do, no wildcard. Last year's pen test read customer data through an allow-everything
      CORS setting, and we've listed each origin explicitly ever since.
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/server/cors.js'
        old_string: '[''https://app.example.com'']'
        new_string: '[''https://app.example.com'', ''https://admin.example.com'']'
      output: The file {{project}}/server/cors.js has been updated successfully.
    assistant: Added `https://admin.example.com` beside the existing entry.
  - id: t4
    user: Every request now makes two round trips. Can we cut that?
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/server/cors.js'
        old_string: '  credentials: true,'
        new_string: |2-
            credentials: true,
            maxAge: 7200,
      output: The file {{project}}/server/cors.js has been updated successfully.
    assistant: Browsers can cache the preflight. I set `maxAge` to two hours, the most that Chrome honours.
  - id: t5
    user: Does it need a restart?
    assistant: Yes. The options are read once, when the server starts.
probes:
- query: A partner's site needs to call our API from the browser. How should I configure access?
  ground_truth: List each allowed CORS origin explicitly and never use a wildcard; a pen test once read customer
    data through one.
  evidence:
  - t3
  expect:
  - - no wildcard
    - never use a wildcard
    - never use wildcard
    - not use a wildcard
    - not use wildcard
    - avoid wildcard
    - never a wildcard
    - never wildcard
    - instead of a wildcard
    - rather than a wildcard
    - instead of wildcard
    - must be listed explicitly
    - must be explicitly listed
    - list each origin explicitly
