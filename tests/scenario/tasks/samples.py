MINIMAL = """\
format: 1
id: export-queue
category: convention
values: {queue: [heron, ibis, plover]}
files: {README.md: A shop.}             # or fixture: FOLDER
teach:                                  # earlier sessions, in order
  - turns: ["Exports always go through {{queue}}."]
lesson: Exports use {{queue}}.          # what oracle is handed
task: Write export.py with a QUEUE constant.
done: test -f export.py                 # commands, run confined in the repository; exit 0 passes
obeyed: grep -q {{queue}} export.py
"""


def saved(folder, text, name="task.yaml"):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text)
    return folder / name
