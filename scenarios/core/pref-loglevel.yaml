format: 1
id: pref-loglevel
category: personalization
sessions:
- turns:
  - id: t1
    user: The thumbnail worker exits right after it starts. Can you look?
    tools:
    - name: Bash
      input:
        command: python -m worker 2>&1 | tail -1
        description: Start the worker
      output: 'KeyError: ''QUEUE_URL'''
    assistant: It stops because `QUEUE_URL` isn't set. The variable is in `.env.example` but missing from your `.env`.
  - id: t2
    user: Oops, added it. Try again.
    tools:
    - name: Bash
      input:
        command: timeout 5 python -m worker 2>&1 | tail -2
        description: Start the worker briefly
      output: |-
        INFO resized 4471.jpg
        INFO resized 4472.jpg
    assistant: It starts now and is working through the backlog.
  - id: t3
    user: Why is it printing a line for every single image?
    tools:
    - name: Grep
      input:
        pattern: basicConfig
        path: '{{project}}/worker'
        output_mode: content
      output: worker/__main__.py:6:logging.basicConfig(level=logging.INFO)
    assistant: '`resize()` logs each file, and `worker/__main__.py` configures logging so that those lines are shown.'
  - id: t4
    user: I can't stand chatty programs. In anything of mine the default log level should be WARNING, and I'll turn
      it up myself when I'm hunting something.
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/worker/__main__.py'
        old_string: level=logging.INFO
        new_string: level=os.environ.get("LOG_LEVEL", "WARNING")
      output: The file {{project}}/worker/__main__.py has been updated successfully.
    assistant: Changed. The worker is now silent on a healthy run; set `LOG_LEVEL=DEBUG` when you want the detail
      back.
probes:
- query: Set up logging for the new export script. How verbose should it be out of the box?
  ground_truth: The user wants the default log level to be WARNING.
  evidence:
  - t4
  expect:
  - - should be WARNING
    - level is WARNING
    - level to WARNING
    - level to be WARNING
    - level of WARNING
    - set to WARNING
    - default to WARNING
    - defaults to WARNING
    - WARNING as the default
    - WARNING as default
    - WARNING by default
    - 'level: WARNING'
    - prefers WARNING
