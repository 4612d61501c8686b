format: 1
id: pref-formatting
category: personalization
sessions:
- turns:
  - id: t1
    user: Add a helper to money.ts that turns cents into a display string.
    tools:
    - name: Write
      input:
        file_path: '{{project}}/src/money.ts'
        content: |
          export function formatCents(cents: number): string {
            return new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" }).format(cents / 100);
          }
      output: 'File created successfully at: {{project}}/src/money.ts'
    assistant: Added `formatCents` to `src/money.ts`. It uses `Intl.NumberFormat`, so 123456 becomes `$1,234.56`.
  - id: t2
    user: 'Works. Small thing, and it goes for any TypeScript you write me: single quotes and no semicolons. That''s
      just how my eyes like it.'
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/src/money.ts'
        old_string: '"en-US", { style: "currency", currency: "USD" }).format(cents / 100);'
        new_string: '''en-US'', { style: ''currency'', currency: ''USD'' }).format(cents / 100)'
      output: The file {{project}}/src/money.ts has been updated successfully.
    assistant: Restyled the file. The project has no Prettier config, so an editor that formats on save could undo
      this; I can add one if you want.
probes:
- query: What code style should a new TypeScript file follow?
  ground_truth: TypeScript is written with single quotes and no semicolons.
  evidence:
  - t2
  expect:
  - - single quote
    - single-quote
  - - no semicolon
    - without semicolon
    - omit semicolon
    - omits semicolon
    - omitting semicolon
    - avoid semicolon
    - not use semicolon
    - no trailing semicolon
