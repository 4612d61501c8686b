format: 1
summary: keeps decisions that it spots in the transcript, and recalls them at each prompt
pinned:
  package: engrim
  program: python/bin/engrim
  adds:
    hooks:
      SessionStart: [{ hooks: [{ command: engrim hook, timeout: 20 }] }]
      UserPromptSubmit: [{ hooks: [{ command: engrim assist, timeout: 20 }] }]
      Stop: [{ hooks: [{ command: engrim log --hook, timeout: 20 }] }]
      SessionEnd: [{ hooks: [{ command: engrim sync --claude, timeout: 20 }] }]
    search: # With --json it leaves its log out. Only the rows are kept, since the headings repeat the query.
      - sh
      - -c
      - 'rows=$(engrim recall --log -k "$1" --query="$2") || exit 2; printf "%s\n" "$rows" | grep -E "^(#|  [^ ]+ \[)"'
      - engrim
      - "{{top_k}}"
      - "{{query}}"
