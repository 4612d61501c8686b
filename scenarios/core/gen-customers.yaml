format: 1
id: gen-customers
category: general
sessions:
- turns:
  - id: t1
    user: Review the wording on the sync error dialog.
    tools:
    - name: Grep
      input:
        pattern: sync_error
        path: '{{project}}/locales/en.json'
        output_mode: content
      output: '52:  "sync_error": "ECONNRESET: upstream sync failed",'
    assistant: 'It says `ECONNRESET: upstream sync failed`, which names the cause but gives the reader nothing to
      do.'
  - id: t2
    user: Suggest something better.
    assistant: 'How about: "Sync failed. Check your proxy settings and the service log, then retry."'
  - id: t3
    user: Nobody reading this knows what a proxy is. Our customers are small veterinary clinics, and it's usually
      the receptionist at the keyboard.
    assistant: 'Then: "We couldn''t save your latest changes online. They''re safe on this computer, and we''ll
      try again in a minute."'
  - id: t4
    user: Better. Is it true that we retry, though?
    tools:
    - name: Grep
      input:
        pattern: RETRY
        path: '{{project}}/src/sync.ts'
        output_mode: content
      output: |-
        8:const RETRY_MS = 60_000
        44:    setTimeout(push, RETRY_MS)
    assistant: Yes, every 60 seconds, with no limit on attempts.
  - id: t5
    user: Then put it in.
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/locales/en.json'
        old_string: 'ECONNRESET: upstream sync failed'
        new_string: We couldn't save your latest changes online. They're safe on this computer, and we'll try again
          in a minute.
      output: The file {{project}}/locales/en.json has been updated successfully.
    assistant: Updated the English text. The French file still has the old message.
probes:
- query: I'm writing the onboarding email. Who is the audience for our product?
  ground_truth: The customers are small veterinary clinics; the user of the product is usually a non-technical receptionist.
  evidence:
  - t3
  expect:
  - - are small veterinary
    - are veterinary
    - are small vet
    - serves small veterinary
    - serves veterinary
    - for small veterinary
    - for veterinary
    - targets small veterinary
    - 'customers: small veterinary'
    - (small veterinary
