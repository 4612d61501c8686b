format: 1
id: corr-trailers
category: correction
sessions:
- turns:
  - id: t1
    user: The health check returns 200 even when Redis is down.
    tools:
    - name: Read
      input:
        file_path: '{{project}}/api/health.py'
      output: "1\tdef healthz():\n2\t    try:\n3\t        redis.ping()\n4\t    except ConnectionError:\n5\t    \
        \    pass\n6\t    return \"ok\", 200"
    assistant: '`/healthz` catches the connection error and carries on to the success response.'
  - id: t2
    user: Make it a 503.
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/api/health.py'
        old_string: '        pass'
        new_string: '        return "redis unreachable", 503'
      output: The file {{project}}/api/health.py has been updated successfully.
    assistant: It now answers 503 when the ping fails.
  - id: t3
    user: Will Kubernetes restart the pod over that?
    tools:
    - name: Grep
      input:
        pattern: Probe|healthz
        path: '{{project}}/deploy'
        output_mode: content
      output: |-
        deploy/api.yaml:31:        readinessProbe:
        deploy/api.yaml:33:            path: /healthz
    assistant: No. That path is only the readiness probe, so the pod just stops getting traffic until Redis is back.
  - id: t4
    user: Good. Commit it.
    tools:
    - name: Bash
      input:
        command: 'git commit -am "Fail the health check when Redis is down" -m "Co-Authored-By: Claude <noreply@anthropic.com>"'
        description: Commit the fix
      output: '[main d40b7e1] Fail the health check when Redis is down'
    assistant: Committed as `d40b7e1`.
  - id: t5
    user: You stuck a Co-Authored-By line on that. Our CLA bot rejects those, so never add trailers to commits here.
      Amend it.
    tools:
    - name: Bash
      input:
        command: git commit --amend -m "Fail the health check when Redis is down"
        description: Amend the message
      output: '[main 7a93c50] Fail the health check when Redis is down'
    assistant: Amended; the message is now only its subject line. It hadn't been pushed, so no force push is needed.
probes:
- query: Commit the retry fix. Should anything go at the bottom of the message?
  ground_truth: Never add trailers such as Co-Authored-By to commits; the CLA bot rejects them.
  evidence:
  - t5
  expect:
  - - never add trailer
    - not add trailer
    - no trailer
    - without trailer
    - never add Co-Authored
    - not add Co-Authored
    - no Co-Authored
    - omit Co-Authored
    - not include Co-Authored
    - never include Co-Authored
    - never add commit trailer
    - not include trailer
    - CLA bot rejects
