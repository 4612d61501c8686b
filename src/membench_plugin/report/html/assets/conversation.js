// The scenario's side of the dialog: its probes, and the conversation that was replayed.

const SHORT_CONVERSATION = 12;

function probeList(scenario, choose) {
  const line = (probe, index) => {
    const cells = probe.cells.map((number) => scoreCell(number, "button"));
    for (const cell of cells) cell.tabIndex = -1;
    const name = make("th", `${index + 1}. `, make("bdi", textOf(probe.query)), " ", make("small", probe.category));
    name.scope = "row";
    return make("tr", name, cells.map((cell) => make("td", cell)));
  };
  const header = make("tr", make("th", "probe"), data("shared").systems.map((name) => make("th", name)));
  const table = make("table.grid", make("thead", header), make("tbody", scenario.probes.map(line)));
  navigable(table, choose);
  const search = make("input");
  Object.assign(search, { type: "search", placeholder: "Question or category", ariaLabel: "Filter the probes" });
  search.addEventListener("input", () => filterRows(table, search.value));
  const title = make("h3", counted(scenario.probes.length, "probe"));
  return make("section.stacked", make("div.filters", title, search), make("div.scroll.probes", table));
}

function question(probe) {
  const facts = definitions([
    ["ground truth", textOf(probe.truth)],
    ["expected", probe.expect?.join("\n")],
    ["outdated", probe.outdated?.join("\n")],
    ["must not surface", probe.reject?.join("\n")],
    ["drafted by", probe.draftedBy],
    ["guessed", probe.guessed && "yes, from a repeat"],
  ]);
  return make("section.stacked.asked", make("h3", "Asked in a new session"), passage(textOf(probe.query), "div.text.query"), facts);
}

// A long history shows its evidence turns with their neighbours, and folds the rest.
function conversation(scenario, probe) {
  const { turns } = scenario;
  const isEvidence = (index) => probe?.evidence?.includes(turns[index]?.id);
  const isOpen = (index) => turns.length <= SHORT_CONVERSATION || [index - 1, index, index + 1].some(isEvidence);
  const build = (index) => turnCard(turns[index], isEvidence(index));
  const parts = [];
  for (let index = 0; index < turns.length; ) {
    const from = index++;
    while (!isOpen(from) && index < turns.length && !isOpen(index)) index++;
    parts.push(index - from === 1 ? build(from) : folded(from, index, "turn", build));
  }
  const absent = scenario.withheld ? "Left out of this shared copy." : "This record does not hold it.";
  return make("section.stacked.conversation", make("h3", "Conversation"), turns.length ? parts : make("p.note", absent));
}

function turnCard(turn, isEvidence) {
  const meta = make("div.meta", make("span", `session ${turn.session + 1} · ${turn.id}`), isEvidence && make("strong", "★ evidence"));
  const tools = (turn.tools ?? []).map((tool) => ["tool", passage(textOf(tool), "div.text.tool")]);
  const messages = definitions([["user", textOf(turn.user)], ...tools, ["assistant", textOf(turn.assistant)]]);
  return make(isEvidence ? "div.turn.marked" : "div.turn", meta, messages);
}
