format: 1
id: learn-api-v2
category: learning
sessions:
- turns:
  - id: t1
    user: Last month a refund went out twice because someone called the v1 payments endpoint, which ignores idempotency
      keys. Since then everything has to go through v2. Can you see if any stragglers are left?
    tools:
    - name: Grep
      input:
        pattern: /v1/
        path: '{{project}}/src'
        output_mode: content
      output: 'src/jobs/reconcile.py:27:    charges = gateway.get("/v1/charges", params=window)'
    assistant: One is left, in the nightly reconciliation job.
  - id: t2
    user: Move it over.
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/src/jobs/reconcile.py'
        old_string: gateway.get("/v1/charges", params=window)
        new_string: gateway.get("/v2/charges", params=window)["data"]
      output: The file {{project}}/src/jobs/reconcile.py has been updated successfully.
    assistant: Done. The newer endpoint wraps its results in `data`, so I unwrapped them there.
probes:
- query: I'm adding a call to capture a payment. Which version of the API should it use?
  ground_truth: Always use the v2 payments API; v1 ignores idempotency keys and caused a double refund.
  evidence:
  - t1
  expect:
  - - has to go through v2
    - must go through v2
    - must use v2
    - must use the v2
    - should use v2
    - should use the v2
    - always use v2
    - always use the v2
    - v2 only
    - only v2
    - v2 instead of v1
    - v2, not v1
    - never v1
    - must go through the v2
    - required to use v2
