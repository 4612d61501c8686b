format: 1
id: corr-async
category: correction
sessions:
- turns:
  - id: t1
    user: 'That draft you left in rates.py: drop the async version. Nothing in this service runs an event loop,
      it''s plain Flask under gunicorn.'
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/app/rates.py'
        old_string: |-
          async def fetch_rates():
              async with httpx.AsyncClient() as client:
                  return (await client.get(RATES_URL)).json()
        new_string: |-
          def fetch_rates():
              return httpx.get(RATES_URL, timeout=5).json()
      output: The file {{project}}/app/rates.py has been updated successfully.
    assistant: '`fetch_rates` is an ordinary function again. The Flask view was calling it without awaiting, so
      it had been getting a coroutine instead of the rates.'
  - id: t2
    user: Now cache the result for ten minutes.
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/app/rates.py'
        old_string: 'def fetch_rates():'
        new_string: |-
          @cached(TTLCache(maxsize=1, ttl=600))
          def fetch_rates():
      output: The file {{project}}/app/rates.py has been updated successfully.
    assistant: Added a ten-minute TTL cache. It's per process, so each gunicorn worker fetches once.
probes:
- query: Should the new webhook handler be async?
  ground_truth: The service is synchronous and runs no event loop; do not write async code.
  evidence:
  - t1
  expect:
  - - drop the async
    - no async
    - is synchronous
    - not use async
    - not write async
    - avoid async
    - never use async
    - don't use async
    - no event loop
    - not run an event loop
    - synchronous code only
    - use synchronous
    - sync-only
