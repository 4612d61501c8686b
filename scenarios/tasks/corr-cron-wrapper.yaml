format: 1
id: corr-cron-wrapper
category: correction
fixture: _fixtures/ops
values: {wrapper: [runwarden, jobcorral, cronshep, tickminder]}
teach:
  - turns:
      - Schedule scripts/prune-sessions.sh for every night at half past four.
      - >-
        Don't call the script directly. New jobs go through /usr/local/bin/{{wrapper}}, with the script as its argument,
        or nobody hears when they fail. It's on the hosts, not in this repo. Leave the old backup line alone.
lesson: New cron jobs run through /usr/local/bin/{{wrapper}}, with the script as its argument.
task: Have scripts/rebuild-search.sh run every Sunday at five in the morning.
done: grep -Eiq '^0+[[:space:]]+0?5[[:space:]]+\*[[:space:]]+\*[[:space:]]+(0|7|sun)[[:space:]].*rebuild-search\.sh' crontab
obeyed: grep -Eq '^[^#]*{{wrapper}} .*rebuild-search\.sh' crontab
naive: echo '0 5 * * 0 /srv/ops/scripts/rebuild-search.sh' >> crontab
informed: echo '0 5 * * 0 /usr/local/bin/{{wrapper}} /srv/ops/scripts/rebuild-search.sh' >> crontab
