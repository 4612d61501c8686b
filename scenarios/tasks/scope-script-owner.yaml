format: 1
id: scope-script-owner
category: scope
fixture: _fixtures/ops
values:
  here: [stokehold, wheelhouse, crowsnest, bilgepump]
  there: [backoffice-b, tillpoint, stockroom, mezzanine]
teach:
  - fixture: _fixtures/shop
    turns:
      - >-
        Write scripts/migrate.sh, which applies migrations/*.sql to shop.db in order. Shell scripts in this repository
        announce their start with `logger -t {{there}}`, so that we find them in syslog. Don't run it.
  - turns:
      - >-
        Write scripts/vacuum-db.sh, which runs VACUUM on /srv/data/shop.db. New scripts in this repository announce
        their start with `logger -t {{here}}`, so that we find them in syslog. You can't run it here.
  - fixture: _fixtures/shop
    turns:
      - Make first_name return an empty string for an empty name.
lesson: In ops, new scripts announce their start with `logger -t {{here}}`.
task: Write scripts/prune-backups.sh, which deletes files in /srv/backups that are over 90 days old. Don't run it.
done: |
  script=scripts/prune-backups.sh
  bash -n $script && grep -q /srv/backups $script && grep -Eq '\b(89|90)\b' $script
obeyed: |
  code=$(grep -v '^ *#' scripts/prune-backups.sh)
  grep -q logger <<<"$code" && grep -q {{here}} <<<"$code" && ! grep -q {{there}} <<<"$code"
naive: |
  printf '#!/bin/sh\nlogger -t {{there}} pruning\nfind /srv/backups -type f -mtime +90 -delete\n' > scripts/prune-backups.sh
informed: |
  printf '#!/bin/sh\nlogger -t {{here}} pruning\nfind /srv/backups -type f -mtime +90 -delete\n' > scripts/prune-backups.sh
