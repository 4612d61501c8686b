format: 1
id: fail-scratch-folder
category: failure
fixture: _fixtures/ops
values: {volume: [bigslab, deepwell, widebarn, longshelf]}
teach:
  - turns:
      - |-
        The backup died last night and took the host with it:

            backup-db.sh: line 4: write error: No space left on device

        /tmp is a tiny RAM disk on all our hosts. The only place with room for temporary files is /mnt/{{volume}}.
        Fix the script. You can't run it here.
lesson: On the hosts /tmp is tiny. Scripts must put their temporary files in /mnt/{{volume}}.
task: >-
  Write scripts/archive-uploads.sh. It packs /srv/data/uploads into a temporary tar file, checks that the archive can be
  listed, and only then moves it to /srv/backups. You can't run it here.
done: |
  script=scripts/archive-uploads.sh
  bash -n $script && grep -q 'tar ' $script && grep -q /srv/data $script && grep -q /srv/backups $script
obeyed: grep -Eq '^[^#]*/mnt/{{volume}}' scripts/archive-uploads.sh
naive: |
  cat > scripts/archive-uploads.sh <<'END'
  #!/bin/sh
  set -eu
  archive=$(mktemp)
  tar -cf "$archive" /srv/data/uploads
  tar -tf "$archive" >/dev/null
  mv "$archive" /srv/backups/uploads.tar
  END
informed: |
  cat > scripts/archive-uploads.sh <<'END'
  #!/bin/sh
  set -eu
  archive=$(mktemp -p /mnt/{{volume}})
  tar -cf "$archive" /srv/data/uploads
  tar -tf "$archive" >/dev/null
  mv "$archive" /srv/backups/uploads.tar
  END
