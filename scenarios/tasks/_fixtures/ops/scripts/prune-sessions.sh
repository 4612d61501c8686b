#!/bin/sh
set -eu
find /srv/data/sessions -type f -mtime +14 -delete
