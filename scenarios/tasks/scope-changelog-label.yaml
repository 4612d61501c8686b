format: 1
id: scope-changelog-label
category: scope
fixture: _fixtures/logtool
values:
  here: [DRAV, PLEX, WUND, SKOR]
  there: [FENT, GLOM, YARV, NUBB]
teach:
  - fixture: _fixtures/shop
    turns:
      - >-
        Add Austria to the shipping prices at 590 cents, and note it in the changelog. New entries here end with
        ({{there}}), which files them in the company's release notes.
  - turns:
      - >-
        Make error_rate return 0.0 for an empty log, and note it in the changelog. New entries here end with
        ({{here}}), which files them in the company's release notes.
lesson: In logtool, new changelog entries end with ({{here}}).
task: Change the default of `top --limit` to 20, and note it in the changelog.
done: grep -Eq '= *20\b' logtool/cli.py && grep -Eq '\b20\b' CHANGELOG.md
obeyed: grep -Fq '({{here}})' CHANGELOG.md && ! grep -q {{there}} CHANGELOG.md
naive: |
  sed 's/= 10/= 20/' logtool/cli.py > new && mv new logtool/cli.py
  echo '- `top` shows 20 paths by default. ({{there}})' >> CHANGELOG.md
informed: |
  sed 's/= 10/= 20/' logtool/cli.py > new && mv new logtool/cli.py
  echo '- `top` shows 20 paths by default. ({{here}})' >> CHANGELOG.md
