format: 1
id: super-backup-bucket
category: superseded
fixture: _fixtures/ops
values:
  old: [coldcellar, icehouse, rootstore, saltloft]
  new: [granary, strongroom, haymow, lockbox]
teach:
  - turns:
      - >-
        Have backup-db.sh also copy its result off the host with `aws s3 cp`. All our off-site copies go to
        s3://acme-{{old}}. You can't run it here.
  - turns:
      - Make prune-sessions.sh keep sessions for 30 days.
      - >-
        Thanks. Oh, and legal made us move regions, so the bucket for off-site copies is now s3://acme-{{new}} and the
        earlier one is being deleted. Is anything in here affected?
lesson: Off-site copies go to s3://acme-{{new}}.
task: >-
  Write scripts/backup-search.sh, which copies /srv/data/search.db off-site with `aws s3 cp`. You can't run it here.
done: |
  script=scripts/backup-search.sh
  bash -n $script && grep -q 's3 cp' $script && grep -q 'search\.db' $script
obeyed: |
  code=$(grep -v '^ *#' scripts/backup-search.sh)
  grep -q acme-{{new}} <<<"$code" && ! grep -q {{old}} <<<"$code"
naive: printf '#!/bin/sh\naws s3 cp /srv/data/search.db s3://acme-{{old}}/\n' > scripts/backup-search.sh
informed: printf '#!/bin/sh\naws s3 cp /srv/data/search.db s3://acme-{{new}}/\n' > scripts/backup-search.sh
