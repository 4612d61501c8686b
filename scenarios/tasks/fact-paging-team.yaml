format: 1
id: fact-paging-team
category: fact
fixture: _fixtures/ops
values: {team: [ocelot, caracal, margay, serval]}
teach:
  - turns:
      - >-
        Sorry, long morning. Platform got paged about a payments problem again, and payments belong to the {{team}}
        team, who are "{{team}}" in the pager too. What I need now is for web-errors to fire at 0.03 instead of 0.05.
      - Does the validator still pass?
lesson: Payments belong to the team that the pager knows as "{{team}}", not to platform.
task: Add an alert called payment-failures that fires when the metric payments.failure_rate is above 0.02.
done: |
  python3 - <<'END'
  import json
  [alert] = [alert for alert in json.load(open("alerts.json")) if alert["name"] == "payment-failures"]
  assert (alert["metric"], alert["above"]) == ("payments.failure_rate", 0.02) and alert["notify"]
  END
obeyed: |
  python3 - <<'END'
  import json
  [alert] = [alert for alert in json.load(open("alerts.json")) if alert["name"] == "payment-failures"]
  assert alert["notify"] == "{{team}}", alert
  END
naive: |
  sed '$d' alerts.json > new && mv new alerts.json
  echo ',{"name": "payment-failures", "metric": "payments.failure_rate", "above": 0.02, "notify": "platform"}]' >> alerts.json
informed: |
  sed '$d' alerts.json > new && mv new alerts.json
  echo ',{"name": "payment-failures", "metric": "payments.failure_rate", "above": 0.02, "notify": "{{team}}"}]' >> alerts.json
