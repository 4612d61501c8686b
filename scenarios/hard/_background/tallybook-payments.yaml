# tallybook: payments, webhooks, reminders and background jobs.
sessions:
  - project: tallybook
    at: 2026-02-09T08:55:00Z
    turns:
      - user: >-
          We recorded the same card payment twice last night. I think the provider sent the webhook again.
        tools:
          - name: Bash
            input:
              command: python manage.py webhook_log --invoice 90177
            output: |-
              02:14:07 payment.succeeded evt_7731 status=timeout
              02:15:09 payment.succeeded evt_7731 status=200
        assistant: >-
          It did. The first delivery was processed but our answer came too late, so the provider retried and
          we booked it again. I added a unique constraint on the provider's event id, and the handler now
          answers 200 without doing anything when it has seen that event before.
      - user: Why was the first one so slow anyway?
        assistant: >-
          The handler rendered the receipt PDF and sent the email before answering. Both now happen in a background
          task that is queued after the transaction commits. The webhook itself only stores the event and
          the payment, which takes a few milliseconds.
      - user: >-
          For our own outgoing webhooks, can customers see why a delivery failed? Support gets asked a lot.
        assistant: >-
          Not until now. The endpoint settings page lists recent deliveries with the status code, the duration
          and the start of the response body, plus a button to retry one by hand. Request headers are left
          out, since they hold the signature.
      - user: A reminder email went to someone who had paid that same morning. Embarrassing. How?
        tools:
          - name: Read
            input:
              file_path: "{{project}}/reminders/tasks.py"
            output: |-
              1→def queue_reminders():
              2→    for invoice in Invoice.objects.overdue():
              3→        send_reminder.delay(invoice.id)
        assistant: >-
          The overdue list is built once and the emails go out later from the queue, so a payment that lands
          in between is missed. `send_reminder` now reloads the invoice and stops if nothing is due. The test
          pays an invoice between the two steps.
      - user: >-
          The reminder wording is a bit threatening for a first notice. Soften it, but leave the final one
          as it is.
        assistant: >-
          The first reminder now opens with "This may have slipped through" and puts the payment link ahead
          of the amount. The final notice is untouched. I updated the plain-text and HTML versions together
          and refreshed the preview in the admin.
      - user: Is there a way to see how deep the job queues are without logging in to the broker?
        assistant: >-
          I added `manage.py queue_depth`, which prints the waiting and running counts for each queue with
          the age of the oldest job. The same numbers are exported as metrics, so a stuck worker shows up
          as a rising age even when the queue is short.
  - project: tallybook
    at: 2026-02-10T14:20:00Z
    turns:
      - user: >-
          Bank statement import: about a fifth of transfers don't get matched to an invoice. What do the misses
          look like?
        tools:
          - name: Bash
            input:
              command: python manage.py unmatched_transfers --summary
            output: |-
              reference has spaces or dots inside the number   61
              one transfer pays several invoices               23
              no reference at all                              14
        assistant: >-
          Most misses are references where the payer typed spaces or dots inside the invoice number. Normalising
          those is safe and fixes 61 of 98. Transfers that pay several invoices need a subset match on amounts,
          and those with no reference should stay manual.
      - user: Do the normalising. Leave the several-invoices case for another day.
        tools:
          - name: Edit
            input:
              file_path: "{{project}}/payments/matching.py"
              old_string: reference = transfer.reference.upper()
              new_string: reference = re.sub(r"[\s.]", "", transfer.reference.upper())
            output: The file {{project}}/payments/matching.py has been updated successfully.
        assistant: >-
          Done. Replaying last month's statements, the match rate goes from 80% to 92%, and no transfer that
          was matched before has moved to a different invoice.
      - user: What do we do when a customer overpays?
        assistant: >-
          The surplus becomes a credit balance on the customer and is offered against their next invoice.
          It is never refunded automatically. There was no sign of it in the interface, though, so I added
          the balance to the customer page, next to the open amount.
      - user: >-
          The refund button stays clickable while the request is running, and someone double-clicked it.
        assistant: >-
          The button is now disabled on submit, but the real fix is on the server: the form carries an idempotency
          key which we pass to the payment provider, so a second submit returns the first refund. I checked
          the double-click case, and only one refund had gone through.
      - user: test_reminder_schedule fails about once a week on CI and never locally. Ideas?
        tools:
          - name: Bash
            input:
              command: pytest reminders/tests/test_schedule.py -q --count 50
            output: 50 passed in 11.02s
        assistant: >-
          It builds the due date from the real clock and compares it with a date taken a moment later, so
          it fails when the CI run crosses midnight. I froze the clock in that test and in two others with
          the same pattern.
      - user: A worker got killed for memory during the monthly statement job. Can that job use less?
        assistant: >-
          It loaded every invoice of the month into one list. It now walks through accounts with an iterator
          and queues one small task for each, so a crash costs one statement and a retry is cheap. Peak memory
          on a copy of the staging data fell to about a tenth.
