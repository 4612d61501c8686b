format: 1
summary: a local server that files sessions' decisions, and hands recent ones to a new session
env:
  MCP_ALLOW_ANONYMOUS_ACCESS: "true" # Your key stays out, and the trial's server is on a loopback of its own.
  MCP_MDNS_ENABLED: "false"
init: # Its embedder is Chroma's, under another folder.
  - [sh, -c, "cd; test ! -d .cache/chroma || ln -s chroma .cache/mcp_memory"]
servers: # The plugin's own entry also copies memories to Cloudflare, and will not start without your keys.
  memory: { command: python, args: [-m, mcp_memory_service.server], env: { MCP_MEMORY_STORAGE_BACKEND: sqlite_vec } }
