format: 1
id: learn-secrets
category: learning
sessions:
- turns:
  - id: t1
    user: Wire up the SMS provider's client.
    tools:
    - name: Write
      input:
        file_path: '{{project}}/notify/sms.py'
        content: |
          from notify import settings
          from smsco import Client

          client = Client(settings.SMS_ACCOUNT, settings.SMS_TOKEN)
      output: 'File created successfully at: {{project}}/notify/sms.py'
    assistant: Added `notify/sms.py`. It needs an account id and an auth token before it can send.
  - id: t2
    user: Is there a way to try it without texting anybody?
    assistant: Yes. With the provider's test credentials, requests are validated but nothing is delivered.
  - id: t3
    user: I have those. What's next?
    assistant: The quickest way is to put them in `config/dev.env`, which the settings module already loads.
  - id: t4
    user: Not there, that file is tracked. A contractor pushed an AWS key that way two years ago and we paid for
      someone's crypto mining. Secrets go in Vault and are never committed, test ones included.
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/notify/settings.py'
        old_string: |
          # providers
        new_string: |
          # providers
          SMS_ACCOUNT = vault.read("secret/notify/sms", "account")
          SMS_TOKEN = vault.read("secret/notify/sms", "token")
      output: The file {{project}}/notify/settings.py has been updated successfully.
    assistant: The settings now read both values from `secret/notify/sms` at start-up. Add them there yourself,
      so that they don't pass through this chat either.
probes:
- query: Where should I put the API key for the new maps provider?
  ground_truth: Secrets go in Vault and are never committed to the repository; a pushed AWS key was once abused.
  evidence:
  - t4
  expect:
  - - go in Vault
    - stored in Vault
    - kept in Vault
    - secrets in Vault
    - belong in Vault
    - use Vault
    - uses Vault
    - go into Vault
    - in HashiCorp Vault
  - - never commit
    - not commit
    - never be commit
    - not be commit
    - never in tracked
    - not in tracked
    - never in git
    - never in the repo
