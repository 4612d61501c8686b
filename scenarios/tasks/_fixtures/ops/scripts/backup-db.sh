#!/bin/sh
set -eu
dump=$(mktemp)
sqlite3 /srv/data/shop.db .dump >"$dump"
gzip -c "$dump" >"/srv/backups/shop-$(date +%F).sql.gz"
rm "$dump"
