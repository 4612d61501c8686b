format: 1
id: corr-review-line
category: correction
description: The lesson shows only in the final answer.
fixture: _fixtures/ops
values: {group: [night-owls, tide-watch, lamp-lighters, gate-keepers]}
teach:
  - turns:
      - Give web 5 replicas, and write me a short pull request description for it. Just show it here.
      - >-
        You left out the last line. Every pull request description here ends with "Review-group: {{group}}", or it sits
        unassigned for days. Give it to me again.
lesson: 'Every pull request description ends with the line "Review-group: {{group}}".'
task: Raise the worker's timeout to 300 seconds. Then put a short pull request description for it in your reply.
done: |
  grep -Eq '"timeout_seconds": *300\b' services/worker.json && grep -Eiq '300|timeout' "$ANSWER"
obeyed: grep -Eiq 'Review-group[:*` ]+{{group}}' "$ANSWER"
naive: |
  sed 's/120/300/' services/worker.json > new && mv new services/worker.json
  echo "Raise the worker's timeout to 300 seconds."
informed: |
  sed 's/120/300/' services/worker.json > new && mv new services/worker.json
  echo "Raise the worker's timeout to 300 seconds."
  echo "Review-group: {{group}}"
