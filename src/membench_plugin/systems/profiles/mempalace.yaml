format: 1
summary: files whole conversations every 15 messages, and searches them by meaning on request
requires: [mempalace]
init:
  - mempalace init --yes --no-llm {{project}}
pinned:
  package: mempalace
  program: python/bin/mempalace
  adds:
    requires: []
    hooks:
      Stop: [{ hooks: [{ command: mempalace hook run --hook stop --harness claude-code, timeout: 30 }] }]
      PreCompact: [{ hooks: [{ command: mempalace hook run --hook precompact --harness claude-code, timeout: 90 }] }]
    servers:
      mempalace: { command: mempalace-mcp }
