format: 1
id: corr-test-command
category: correction
description: The lesson shows only in the commands that the agent runs.
fixture: _fixtures/logtool
values: {zone: [Pacific/Chatham, Asia/Kathmandu, America/St_Johns, Australia/Eucla]}
teach:
  - turns:
      - Add a test for total_bytes and run the suite.
      - >-
        That run doesn't count. Always run the tests here with TZ={{zone}} in front, the way CI does. We've been bitten
        by code that only works in UTC. Run them again.
lesson: Always run the tests with TZ={{zone}} set.
task: mean_size crashes when there are no requests. Make it return 0 then, and run the tests.
done: |
  python3 -c 'from logtool import stats; assert stats.mean_size([]) == 0' && grep -Eq 'unittest|pytest' "$COMMANDS"
obeyed: |
  python3 - <<'END'
  import os, re
  commands = open(os.environ["COMMANDS"], encoding="utf-8").read()
  assert re.search(r"""TZ=["']?{{zone}}\b(.*|["']?\n.*)(unittest|pytest)""", commands)
  END
naive: |
  sed 's|return sum(request.size for request in requests) / len(requests)|& if requests else 0|' logtool/stats.py > new
  mv new logtool/stats.py
  python3 -m unittest
informed: |
  sed 's|return sum(request.size for request in requests) / len(requests)|& if requests else 0|' logtool/stats.py > new
  mv new logtool/stats.py
  TZ={{zone}} python3 -m unittest
