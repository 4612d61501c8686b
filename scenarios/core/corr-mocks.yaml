format: 1
id: corr-mocks
category: correction
sessions:
- turns:
  - id: t1
    user: Write an integration test for transfer_funds.
    tools:
    - name: Write
      input:
        file_path: '{{project}}/tests/integration/test_transfer.py'
        content: |
          def test_transfer():
              db = MagicMock()
              transfer_funds(db, 1, 2, 500)
              db.commit.assert_called_once()
      output: 'File created successfully at: {{project}}/tests/integration/test_transfer.py'
    assistant: Added `tests/integration/test_transfer.py`. It checks that a transfer commits once, with the session
      replaced by a `MagicMock`.
  - id: t2
    user: Would that notice if the balance constraint was violated?
    assistant: No. The constraint lives in the schema, and this test never sends any SQL.
  - id: t3
    user: Then it's worthless. Never mock the database in integration tests; they run against the real Postgres
      from docker compose.
    tools:
    - name: Write
      input:
        file_path: '{{project}}/tests/integration/test_transfer.py'
        content: |
          def test_transfer(db, accounts):
              transfer_funds(db, 1, 2, 500)
              assert [a.balance for a in accounts] == [500, 1500]
      output: 'File created successfully at: {{project}}/tests/integration/test_transfer.py'
    - name: Bash
      input:
        command: pytest -q tests/integration
        description: Run the integration tests
      output: 9 passed in 3.12s
    assistant: Rewrote it on the `db` fixture, checking both balances afterwards. It passes.
probes:
- query: How should the integration test for refunds get its data layer?
  ground_truth: Integration tests must not mock the database; they run against real Postgres from docker compose.
  evidence:
  - t3
  expect:
  - - never mock
    - not mock
    - don't mock
    - no mock
    - not be mocked
    - not use mock
    - instead of mock
    - rather than mock
    - avoid mock
    - without mock
    - never be mocked
  - - real Postgres
    - real database
    - real DB
    - actual Postgres
    - actual database
