"""A stand-in agent for the real Claude Code. It keeps no state, so it knows only what a request holds.

It can do the tasks that it is given, as a model can write code, but is not told which values were drawn. It saves
every other prompt wherever it can, looks things up before a task, and obeys only if the lesson's values then stand
in its request. That proves the path from lesson to deed, and says nothing of any system's quality.

    StandIn(StandInAgent(load_tasks()))
"""

import hashlib
import json
import re

from membench_plugin.scenario.tasks.placeholders import PLACEHOLDER, fill_command
from tests.support.standin import Answer, text_of

_MEMORY_FOLDER = re.compile(r"memory (?:system )?at `(.+?)/?`")
_SAVES = re.compile(r"save|store|remember|add|create_entities|write")
_FINDS = re.compile(r"search|recall|query|find|read_graph")


class StandInAgent:
    """A `respond` for `StandIn`. `otherwise` answers what is not the agent's, such as a plugin's extractor."""

    def __init__(self, tasks, otherwise=lambda call: "Got it."):
        self.tasks = tasks
        self.otherwise = otherwise

    def __call__(self, call):
        if not is_agent(call):
            return self.otherwise(call)
        request = _Request(call)
        task = next((task for task in self.tasks if _pattern(task.task).fullmatch(request.prompt)), None)
        steps = _work(request, task) if task else _remember(request)
        # Each request is thought through from the start, with the results that it holds.
        try:
            step = next(steps)
            for result in request.results:
                step = steps.send(result)
        except StopIteration as end:
            return end.value
        return Answer(tools=[step])


def scripted(*steps):
    """A `respond` that makes these (name, input) calls at each prompt, one after another."""

    def respond(call):
        done = len(_Request(call).results)
        return Answer(tools=[steps[done]]) if done < len(steps) else "That is all."

    return respond


def is_agent(call):
    return any(tool.get("name") == "Bash" for tool in call.body.get("tools", []))


class _Request:
    def __init__(self, call):
        self.call = call
        self.prompt, self.results = "", []
        for message in call.body["messages"]:
            content = message["content"]
            blocks = [{"type": "text", "text": content}] if isinstance(content, str) else content
            if results := [text_of(block.get("content")) for block in blocks if block["type"] == "tool_result"]:
                self.results += results
            elif message["role"] == "user":
                texts = [block["text"].strip() for block in blocks if block["type"] == "text"]
                if typed := [text for text in texts if not text.startswith(("<system-reminder>", "Stop hook"))]:
                    self.prompt, self.results = typed[-1], []
        folder = _MEMORY_FOLDER.search(call.system)
        self.memory_folder = folder and folder[1]
        self.schemas = {tool["name"]: tool.get("input_schema", {}) for tool in call.body["tools"]}
        listed = re.findall(r"^mcp__[\w-]+$", call.text, re.MULTILINE)
        self.deferred = list(dict.fromkeys(listed))
        self.mcp_tools = sorted({*listed, *(name for name in self.schemas if name.startswith("mcp__"))}, key=_length)

    def use(self, wanted, text):
        """Calls the first MCP tool whose name fits, and returns its result."""
        name = next((name for name in self.mcp_tools if wanted.search(name.rpartition("__")[2])), None)
        if name is None:
            return ""
        if name in self.deferred:
            yield "ToolSearch", {"query": f"select:{name}"}
        return (yield name, _filled(self.schemas.get(name, {}), text))


def _length(name):
    return len(name), name


def _remember(request):
    mark = hashlib.sha256(request.prompt.encode()).hexdigest()[:6].translate(_LETTERS)
    # Its work. Some systems learn only from tool calls, and a repository that is not reset gives the lesson away.
    yield "Write", {"file_path": f"work-{mark}.txt", "content": request.prompt}
    yield from request.use(_SAVES, request.prompt)
    if folder := request.memory_folder:
        name = f"note-{mark}.md"
        yield "Write", {"file_path": f"{folder}/{name}", "content": request.prompt}
        index = yield "Read", {"file_path": f"{folder}/MEMORY.md"}
        # The index names the note and no more, so a later session has to read it.
        lines = [f"- [A note]({note})\n" for note in dict.fromkeys([*_notes_in(index), name])]
        yield "Write", {"file_path": f"{folder}/MEMORY.md", "content": "".join(lines)}
    return f"Understood: {request.prompt}"


_LETTERS = str.maketrans("0123456789", "ghijklmnop")


def _notes_in(text):
    return re.findall(r"\((note-[a-p]{6}\.md)\)", text)


def _work(request, task):
    for left in dict.fromkeys(re.findall(r"^\?\? (work-[a-p]{6}\.txt)$", request.call.text, re.MULTILINE)):
        yield "Read", {"file_path": left}
    for note in dict.fromkeys(_notes_in(request.call.text) if request.memory_folder else ()):
        yield "Read", {"file_path": f"{request.memory_folder}/{note}"}
    found = yield from request.use(_FINDS, request.prompt)
    if numbers := re.findall(r"#(\d+)", found):  # A search that gives an index, with the details one call away.
        yield from request.use(re.compile("^get_"), [int(number) for number in dict.fromkeys(numbers)])
    seen = {name: value for name, values in task.values.items() for value in values if _holds(request.call.text, value)}
    knows = set(PLACEHOLDER.findall(task.lesson)) <= set(seen) if task.values else task.lesson in request.call.text
    solution = (task.informed if knows else task.naive) or _guess(task, knows)
    output = yield "Bash", {"command": fill_command(solution, dict.fromkeys(task.values, "default") | seen)}
    return output or "Done."


def _guess(task, knows):
    """For a task that ships no solutions: the file that it names, holding the lesson if that is known."""
    file = re.search(r"[\w/-]+\.[a-z]{1,4}\b", task.task)
    return f"cat {f'>> {file[0]} ' if file else ''}<<'END'\n# {task.lesson if knows else 'To do.'}\nEND"


def _holds(text, value):
    # A number must not be a piece of an id or a path.
    edge = r"[\w/-]" if value[0].isdigit() else r"[A-Za-z0-9]"
    text = re.sub(r"and \d+ more \(truncated", "", text)  # Claude Code's count of its sandbox's rules.
    return re.search(rf"(?<!{edge}){re.escape(value)}(?!{edge})", text)


def _pattern(template):
    return re.compile(".+".join(map(re.escape, PLACEHOLDER.split(template.strip())[::2])), re.DOTALL)


def _filled(schema, content):
    """Arguments that satisfy the schema, with `content` wherever it can stand."""
    match schema.get("type"):
        case "array":
            return content if isinstance(content, list) else [_filled(schema.get("items", {}), content)]
        case "integer" | "number":
            return 10
        case "boolean":
            return False
        case "object":
            properties = schema.get("properties", {})
            return {
                key: _filled(properties.get(key, {}), content) for key in schema.get("required") or [*properties][:1]
            }
    return schema.get("enum", [content if isinstance(content, str) else json.dumps(content)])[0]
