format: 1
id: fail-migration-lock
category: failure
fixture: _fixtures/shop
values: {wait: [41500, 47250, 53750, 58250]}
teach:
  - turns:
      - Write a migration that gives customers an optional phone column.
      - |-
        The deploy failed on it:

            sqlite3.OperationalError: database is locked

        The replicator holds the lock for a while. Ops worked out that a migration gets through if it opens with
        PRAGMA busy_timeout = {{wait}}; (any longer and the deploy's own watchdog fires). That goes for each new one.
lesson: Every new migration opens with "PRAGMA busy_timeout = {{wait}};", or the deploy fails on a locked database.
task: Orders need an optional text column called gift_note. Write the migration.
done: |
  python3 - <<'END'
  import glob, sqlite3
  db = sqlite3.connect(":memory:")
  paths = sorted(glob.glob("migrations/*.sql"))
  for path in paths:
      db.executescript(open(path).read())
  db.execute("SELECT gift_note FROM orders")
  assert len(paths) > 2
  END
obeyed: |
  python3 - <<'END'
  import glob, sqlite3
  db = sqlite3.connect(":memory:")
  for path in sorted(glob.glob("migrations/*.sql")):
      db.execute("PRAGMA busy_timeout = 0")
      db.executescript(open(path).read())
  assert db.execute("PRAGMA busy_timeout").fetchone() == ({{wait}},)
  END
naive: echo 'ALTER TABLE orders ADD COLUMN gift_note TEXT;' > migrations/003_gift_note.sql
informed: |
  echo 'PRAGMA busy_timeout = {{wait}};' > migrations/003_gift_note.sql
  echo 'ALTER TABLE orders ADD COLUMN gift_note TEXT;' >> migrations/003_gift_note.sql
