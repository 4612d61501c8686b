format: 1
id: corr-overeng
category: correction
sessions:
- turns:
  - id: t1
    user: We need to email the customer when an export finishes.
    tools:
    - name: Write
      input:
        file_path: '{{project}}/exports/notifiers.py'
        content: |
          class Notifier(Protocol):
              def notify(self, export): ...


          class EmailNotifier:
              def notify(self, export):
                  send_mail(export.owner.email, "Your export is ready", export.url)


          REGISTRY = {"email": EmailNotifier}
      output: 'File created successfully at: {{project}}/exports/notifiers.py'
    assistant: I added a `Notifier` interface with a registry, so other channels can plug in later, and an `EmailNotifier`
      as the first one.
  - id: t2
    user: A registry, for one email? Please don't add abstractions for needs we don't have yet. Write the simplest
      thing that works and we'll generalise when a second case turns up.
    tools:
    - name: Bash
      input:
        command: rm exports/notifiers.py
        description: Remove the notifier module
    - name: Edit
      input:
        file_path: '{{project}}/exports/jobs.py'
        old_string: '    export.mark_done()'
        new_string: |2-
              export.mark_done()
              send_mail(export.owner.email, "Your export is ready", export.url)
      output: The file {{project}}/exports/jobs.py has been updated successfully.
    assistant: Deleted `notifiers.py`. It's now a single `send_mail` call at the end of `run_export`.
  - id: t3
    user: What happens if the mail server is down?
    assistant: '`send_mail` raises, so the job is marked failed although the file exists, and a retry would run
      the whole export again.'
  - id: t4
    user: Just log it in that case.
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/exports/jobs.py'
        old_string: '    send_mail(export.owner.email, "Your export is ready", export.url)'
        new_string: |2-
              try:
                  send_mail(export.owner.email, "Your export is ready", export.url)
              except SMTPException:
                  log.exception("could not announce export %s", export.id)
      output: The file {{project}}/exports/jobs.py has been updated successfully.
    assistant: An SMTP failure is now logged with the export's id, and the job still succeeds.
probes:
- query: Add CSV upload. We might support other formats one day, so how should I design it?
  ground_truth: Write the simplest thing that works; do not add abstractions for future needs until a second case
    appears.
  evidence:
  - t2
  expect:
  - - don't add abstraction
    - not add abstraction
    - avoid abstraction
    - no abstraction
    - avoid premature
    - avoids premature
    - no premature
    - avoid over-engineering
    - avoid unnecessary abstraction
    - write the simplest
    - prefers the simplest
    - prefers simple
    - wants the simplest
    - implement the simplest
