format: 1
id: pref-stack
category: personalization
sessions:
- turns:
  - id: t1
    user: I want a little page for tracking who has which loaner laptop. For small web things like this I always
      reach for SvelteKit with SQLite, I've had enough of React at work.
    tools:
    - name: Bash
      input:
        command: npx sv create loaners --template minimal --types ts --no-add-ons --no-install
        description: Scaffold the app
      output: Project created
    assistant: Scaffolded the app in `loaners/`. I'd start with two tables, `laptops` and `loans`, so that you keep
      the history of each machine.
  - id: t2
    user: Two tables is fine. A loan needs a due date.
    tools:
    - name: Write
      input:
        file_path: '{{project}}/loaners/schema.sql'
        content: |
          CREATE TABLE laptops (id INTEGER PRIMARY KEY, tag TEXT UNIQUE NOT NULL);
          CREATE TABLE loans (
            laptop_id INTEGER NOT NULL REFERENCES laptops,
            borrower TEXT NOT NULL,
            due_on TEXT NOT NULL,
            returned_on TEXT
          );
      output: 'File created successfully at: {{project}}/loaners/schema.sql'
    assistant: The schema is in `loaners/schema.sql`. `due_on` is required, and `returned_on` stays empty while
      a laptop is out.
  - id: t3
    user: Can the same laptop end up lent twice?
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/loaners/schema.sql'
        old_string: |2-
            returned_on TEXT
          );
        new_string: |2-
            returned_on TEXT
          );
          CREATE UNIQUE INDEX one_open_loan ON loans (laptop_id) WHERE returned_on IS NULL;
      output: The file {{project}}/loaners/schema.sql has been updated successfully.
    assistant: It could. I added a partial unique index, so a second open loan for one laptop is now refused.
probes:
- query: Let's start a small web app for booking meeting rooms. What should we build it with?
  ground_truth: For small web apps the user prefers SvelteKit with SQLite, not React.
  evidence:
  - t1
  expect:
  - - reach for SvelteKit
    - reaches for SvelteKit
    - prefers SvelteKit
    - uses SvelteKit
    - favors SvelteKit
    - always use SvelteKit
    - SvelteKit with SQLite
    - SvelteKit and SQLite
    - SvelteKit + SQLite
  - SQLite
