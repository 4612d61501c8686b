#!/bin/sh
set -eu
sqlite3 /srv/data/search.db "INSERT INTO products(products) VALUES ('rebuild')"
