format: 1
id: corr-summary
category: correction
sessions:
- turns:
  - id: t1
    user: 'Before we carry on: stop ending every reply with a recap of what you changed. I read the diff anyway.
      Now rename `usr` to `user` in session.rb.'
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/lib/session.rb'
        old_string: |-
          def start(usr)
              @id = usr.id
        new_string: |-
          def start(user)
              @id = user.id
      output: The file {{project}}/lib/session.rb has been updated successfully.
    assistant: Done.
  - id: t2
    user: Make the timeout a constant.
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/lib/session.rb'
        old_string: |2-
            def expired?
              idle > 1800
        new_string: |2-
            IDLE_TIMEOUT = 1800

            def expired?
              idle > IDLE_TIMEOUT
      output: The file {{project}}/lib/session.rb has been updated successfully.
    assistant: It's `IDLE_TIMEOUT`, in seconds.
  - id: t3
    user: Run the specs.
    tools:
    - name: Bash
      input:
        command: bundle exec rspec
        description: Run the specs
      output: 41 examples, 0 failures
    assistant: All 41 pass.
  - id: t4
    user: Does rubocop have anything to say?
    tools:
    - name: Bash
      input:
        command: bundle exec rubocop --format emacs lib/session.rb || true
        description: Lint the file
      output: 'lib/session.rb:1:1: C: Style/FrozenStringLiteralComment: Missing frozen string literal comment.'
    assistant: 'One offence: `lib/session.rb` lacks the frozen string literal comment.'
probes:
- query: You've finished editing three files for me. How should your reply end?
  ground_truth: Do not end replies with a recap or summary of the changes; the user reads the diff.
  evidence:
  - t1
  expect:
  - - stop ending
    - not end
    - never end
    - don't end
    - no recap
    - no summar
    - without a recap
    - without recap
    - without a summary
    - not want a recap
    - not want recap
    - not want summar
    - not to end
    - avoid ending
    - avoid recap
    - skip the recap
    - not summarize
    - no trailing summar
