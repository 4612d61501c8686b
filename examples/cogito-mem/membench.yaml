# cogito-mem (MIT) from PyPI. The package ships no hooks.json, so these are the hooks that its installer writes.
format: 1
name: cogito-mem
version: 0.2.1
summary: keeps every message word for word and searches it locally, with no model
setup:
  - "{{python}} -m venv {{install}}"
  - "{{install}}/bin/python -m pip install --quiet cogito-mem==0.2.1"
env:
  PATH: "{{install}}/bin"
  COGITO_MEM_PORT: "{{port}}" # The default port would reach your own running copy.
  COGITO_MEM_NAMESPACE: membench
  COGITO_MEM_NO_DOWNLOAD: 1
# Its real embedder needs llama.cpp and a 310 MB model, so scores from this file understate the product.
degraded: [hash embedder]
start: cogito-mem serve --embedder hash --search {{switch.search}}
hooks:
  SessionStart:
    - matcher: startup|resume
      hooks: [{ command: cogito-mem recall claude-code, timeout: 10 }]
  UserPromptSubmit:
    - hooks: [{ command: cogito-mem recall claude-code, timeout: 5 }]
  Stop:
    - hooks: [{ command: cogito-mem capture claude-code, timeout: 30 }]
  SessionEnd:
    - hooks: [{ command: cogito-mem capture claude-code, timeout: 30 }]
quiet:
  seconds: 1
search:
  command: cogito-mem query --json --top-k {{top_k}} -- {{query}}
  rows: items
switches:
  search:
    default: hybrid
    choices: [hybrid, vector, keyword]
    retrieval_only: true
    help: which of its searches answers
