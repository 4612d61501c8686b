format: 1
aliases: ["@modelcontextprotocol/server-memory", mcp-server-memory]
summary: the Model Context Protocol's example server, a graph that only a model writes to
env:
  MEMORY_FILE_PATH: "{{home}}/memory.jsonl" # By default it lies beside the program, shared with your own copy.
pinned:
  package: "@modelcontextprotocol/server-memory"
  program: node_modules/.bin/mcp-server-memory
  adds:
    servers:
      memory: { command: mcp-server-memory }
