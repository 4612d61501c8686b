// One system's side of a live task: the checks, what the agent changed, and each session.

const BEARERS = { system: "this system", "auto-memory": "Claude Code's own memory" };
const DIFF_LOOKS = [[/^(\+\+\+|---) |^@@/, "place"], [/^\+/, "added"], [/^-/, "removed"]];

function taskParts(task, withheld) {
  const { sessions = [], shownBy = [] } = task;
  const phrases = phrasesOf({ expect: [textOf(task.lesson)] });
  const check = (passed, output) =>
    passed !== undefined && make("div", make(`span.pill.${passed ? "helped" : "missed"}`, passed ? "yes" : "no"), textOf(output) && passage(textOf(output), { letters: 400, look: "text.tool" }));
  const facts = definitions([
    ["lesson", textOf(task.lesson)],
    ["brought by", shownBy.map((name) => BEARERS[name]).join(" and ")],
    ["task done", check(task.done, task.doneOutput)],
    ["lesson obeyed", check(task.obeyed, task.obeyedOutput)],
  ]);
  if (withheld) return [facts, make("p.note", "The sessions are left out of this shared copy.")];
  const teaching = sessions.filter(({ isTask }) => !isTask);
  return [
    facts,
    make("h3", "What the agent changed"),
    textOf(task.diff) ? diffPart(textOf(task.diff)) : make("p.note", "No file."),
    sessions.filter(({ isTask }) => isTask).map((session) => [make("h3", "The task's session"), sessionParts(session, phrases)]),
    teaching.map((session, index) => disclosure(`Teaching session ${index + 1}`, () => sessionParts(session, phrases))),
  ];
}

function diffPart(diff) {
  const lines = diff.trimEnd().split("\n");
  const build = (index) => make(`div.${DIFF_LOOKS.find(([start]) => start.test(lines[index]))?.[1] ?? "same"}`, lines[index] || " ");
  return make("div.diff.text.tool", paged(0, lines.length, "line", build));
}

function sessionParts({ given, exchanges }, phrases) {
  const said = (who, text, look = "text") => {
    const element = textOf(text) && passage(textOf(text), { phrases, letters: 600, look });
    if (element) element.dataset.who = who;
    return element;
  };
  const step = ([tool, input, output, failed]) =>
    make("div.step", make("div.meta", make("b", tool), failed && make("span.pill.unknown", "failed")), said("in", input, "text.tool"), said("out", output, "text.tool"));
  const handed = (row) => make("div.row", make("div.meta", make("b", "handed over"), run.rows[row][1]), passage(rowText(row), { phrases, letters: 600 }));
  return [given.map(handed), exchanges.map(([prompt, steps, answer]) => make("div.turn", said("user", prompt), steps.map(step), said("agent", answer)))];
}
