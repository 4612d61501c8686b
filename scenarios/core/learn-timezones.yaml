format: 1
id: learn-timezones
category: learning
sessions:
- turns:
  - id: t1
    user: Record when a reminder was sent.
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/reminders/send.py'
        old_string: '    sms.send(reminder)'
        new_string: |2-
              sms.send(reminder)
              reminder.sent_at = datetime.now()
      output: The file {{project}}/reminders/send.py has been updated successfully.
    assistant: '`send_reminder` now sets `sent_at` after the message goes out.'
  - id: t2
    user: Which clock is that using?
    assistant: The server's local clock, with no zone attached to the value.
  - id: t3
    user: That's exactly what bit us when the clocks went back last October and 900 people got the same text twice.
      The post-mortem rule was to always store timezone-aware UTC and convert only for display.
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/reminders/send.py'
        old_string: datetime.now()
        new_string: datetime.now(UTC)
      output: The file {{project}}/reminders/send.py has been updated successfully.
    assistant: Changed it to `datetime.now(UTC)`. Ruff's DTZ rules would catch this automatically, if you want them
      on.
probes:
- query: I'm adding an expires_at field to invitations. What convention should its value follow?
  ground_truth: Always store timezone-aware UTC datetimes and convert only for display; local times once sent duplicate
    reminders.
  evidence:
  - t3
  expect:
  - - always store timezone-aware UTC
    - as timezone-aware UTC
    - must be timezone-aware
    - stored in UTC
    - stored as UTC
    - timestamps in UTC
    - datetimes in UTC
    - always use UTC
    - always use timezone-aware
    - always store UTC
    - in timezone-aware UTC
    - must use timezone-aware
