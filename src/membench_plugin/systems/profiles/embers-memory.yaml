# It has no hooks. Its skill has the model run these two commands.
format: 1
aliases: [embers]
summary: an archive of transcripts with full-text search, read on request
requires: [embers]
drain: [sh, -c, "embers ingest || exit 2"]
search: embers --json search --context 0 --limit {{top_k}} -- {{query}}
pinned:
  package: embers-memory
  program: python/bin/embers
  adds:
    requires: []
    init: [embers install-skill]
