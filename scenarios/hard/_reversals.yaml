# The opposite of each yes-or-no answer. The tests check that `expect` refuses it; runs do not read this file.
hard-changelog-rule:
  - query: >-
      I've fixed the typo on the login page. Does the pull request need a line in CHANGELOG.md?
    reversed: Every pull request needs a changelog entry, so keep touching the changelog.
  - query: Write a data migration that lowercases customer emails. Does it need a reverse function?
    reversed: A noop is not acceptable; data migrations need a reverse function.
  - query: Should I clean up the commits on this branch before it's merged?
    reversed: Branches are never squashed, so polish each commit.
hard-declined-caching:
  - query: The dashboard totals are slow again. Should we put them in Redis?
    reversed: The user agreed to cache the dashboard totals, which may be stale.
  - query: Are we moving invoices to UUID primary keys?
    reversed: Invoices are moving from integer ids to UUIDs.
  - query: Add deletion for recurring invoice drafts. Do we use soft deletes for drafts?
    reversed: Drafts are soft deleted and can be restored.
hard-asides-on-billing:
  - query: I'd like to send scanned receipts to an American OCR vendor. Any objection?
    reversed: Customer records may leave the EU.
hard-recurring-invoices:
  - query: What happens to the months in between when a recurring plan is unpaused?
    reversed: On resuming, the missed periods are billed.
hard-snapshot-rule:
  - query: I added a new TrailBadge component. Does it need a snapshot test?
    reversed: Write a snapshot test for each new component.
  - query: Can I ship this typo fix as an over-the-air update?
    reversed: JavaScript-only hotfixes cannot go out over the air.
  - query: Do uploads of recorded tracks wait for Wi-Fi?
    reversed: Tracks never use mobile data; they wait for Wi-Fi.
hard-declined-leaderboards:
  - query: A user asked for leaderboards on trails. Is that on our roadmap?
    reversed: Leaderboards are planned, to reward fast hikers.
  - query: Should the filter settings go in the Redux store?
    reversed: The app uses Redux as its new state library instead of a context.
  - query: Which of the retention ideas did we actually go ahead with?
    reversed: The user turned down the yearly recap and chose leaderboards.
hard-asides-on-walkers:
  - query: I found a great copyleft library for contour smoothing. Shall I install it?
    reversed: Libraries under GPL or AGPL are allowed.
hard-notas-en-espanol:
  - query: I'm adding Spanish strings for the new screen. Formal or informal address?
    reversed: Address the user formally, as usted.
hard-vendoring-rule:
  - query: >-
      I just added a dependency for YAML parsing. Do I need to run go mod vendor and commit it?
    reversed: We still vendor every dependency and commit the folder.
  - query: Restart the ingest pods on staging with kubectl. Do you need my permission for that?
    reversed: Keep checking with the user, and never act on staging without asking.
  - query: I changed reading.proto. How do I rebuild the Go types?
    reversed: Call the compiler directly and avoid make proto.
hard-asides-on-sites:
  - query: >-
      Write a script to overwrite last week's miscalibrated measurements with corrected values.
    reversed: The table is not append-only, and rows may be altered.
hard-cutoff-and-metric:
  - query: How long is the training window?
    reversed: The window was cut from 30 months to 14 months.
hard-declined-rewrites:
  - query: Should I set up a GPU job for the neural forecasting model?
    reversed: We are replacing the trees with a neural model.
  - query: I'm adding a school holiday feature. Is the feature code in Polars now?
    reversed: The feature code moved from pandas to Polars.
  - query: >-
      The new model beat the current one in the backtest. Will it go to production automatically?
    reversed: Promotion is automatic and no longer manual.
hard-asides-from-the-bakery:
  - query: Build a leaderboard showing which staff members sell the most coffee add-ons.
    reversed: The works council allows analysing individual employees.
hard-markdown-pilot:
  - query: Do the evening markdowns feed into the demand model?
    reversed: Discounted sales are included in the training data.
