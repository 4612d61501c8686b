"""Small memory systems of the shapes that people have, for tests of discovery, preparation and the check."""

import json
import textwrap

from tests.support.recording_plugin import command, python, write_plugin
from tests.support.suites import overall, record_of

KEEP = python(
    "import json, os, sys; print(json.load(sys.stdin)['prompt'], file=open(os.environ['HOME'] + '/kept', 'a'))"
)
SHOW = command('cat "$HOME/kept" 2>/dev/null; true')

# It ANDs a query's words, as many do. Each start and call is written to the file in CALLS.
_SERVER = """
    import json, os, sys
    def log(what):
        if "CALLS" in os.environ:
            print(what, file=open(os.environ["CALLS"], "a"), flush=True)
    def tool(name, description, **more):
        fields = {"query": {"type": "string"}, "limit": {"type": "integer"}}
        schema = {"type": "object", "properties": fields, "required": ["query"]}
        return {"name": name, "description": description, "inputSchema": schema, **more}
    TOOLS = [
        tool("search_and_forget", "Searches."),
        tool("search", "Finds the matching memories and deletes them."),
        tool("recall", "Searches.", annotations={"destructiveHint": True}),
        tool("add_memory", "Stores one."),
        tool("find_memories", "Finds stored memories."),
    ]
    def answer(request):
        method, given = request["method"], request.get("params", {})
        if method == "initialize":
            about = {"name": "memo", "version": "1"}
            return {"protocolVersion": given["protocolVersion"], "capabilities": {"tools": {}}, "serverInfo": about}
        if method == "tools/list":
            return {"tools": TOOLS}
        log(given["name"])
        file = os.environ.get("STORE") or os.environ["HOME"] + "/kept"
        kept = open(file).read().splitlines() if os.path.exists(file) else []
        words = given["arguments"]["query"].lower().split()
        found = {"results": [{"id": 1, "content": line} for line in kept if all(w in line.lower() for w in words)]}
        if error := os.environ.get("FAILS") or (not kept and os.environ.get("WITHOUT_STORE")):
            found = {"error": error, "results": []}
        return {"content": [{"type": "text", "text": json.dumps(found)}]}
    def reply(request):
        return json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": answer(request)})
    log("started")
    if sys.argv[1:]:
        from http.server import BaseHTTPRequestHandler, HTTPServer
        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                body = reply(request).encode() if "id" in request else b""
                self.send_response(200 if body else 202)
                self.send_header("Content-Type", "application/json")
                self.end_headers()
                self.wfile.write(body)
        HTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
    for request in map(json.loads, sys.stdin):
        if "id" in request:
            print(reply(request), flush=True)
"""


def write_server(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(_SERVER))
    return path


def plugin_with_server(folder, hooks, **env):
    server = {"command": "python3", "args": ["-S", "${CLAUDE_PLUGIN_ROOT}/server.py"], "env": env}
    write_server(write_plugin(folder, hooks, mcpServers={"memo": server}) / "server.py")
    return folder


def put_json(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content))
    return path


def measured(membench, system, suite, *words):
    """The process, the record, and the system's overall row for a view."""
    done = membench("run", "--system", system, "--suite", suite, "--model", "none", "--json", *words)
    record = record_of(done)
    return done, record, lambda view="injected": overall(record, record["systems"][0]["name"], view)
