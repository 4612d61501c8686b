// The system's side of the dialog: what it returned for one probe, and how its trial went.

function trialParts(scenario, trial, probeIndex) {
  if (!trial) return [make("p.alert", "This trial has not run. That is not a zero.")];
  const result = trial.probes?.[probeIndex];
  return [
    trial.status !== "ok" && make("div.trouble", make("b", `No result (${trial.status}). That is not a zero.`), passage(textOf(trial.error))),
    trial.status === "ok" && !trial.scored && make("p.alert", "The judge has not been through this trial."),
    result && resultParts(result, scenario.withheld),
    storePart(trial.store, scenario.withheld),
    trial.hooks && disclosure(`Hooks: ${trial.hookTally.join(", ")}`, () => hookList(trial.hooks)),
    trial.facts && disclosure("About this trial", () => definitions(trial.facts.map(([name, text]) => [name, textOf(text)]))),
  ];
}

function resultParts({ views = {}, lost, shown, answer }, withheld) {
  const reach = shown === undefined ? "" : ` The evidence ${shown ? "reached" : "never reached"} the system's model.`;
  const sameRows = (name) => name !== "injected" && views[name].rows && `${views[name].rows}` === `${views.injected?.rows}`;
  return [
    lost && make("p.alert", `Where it was lost: ${lost}.${reach}`),
    answer && answerPart(answer),
    Object.keys(data("shared").views)
      .filter((name) => views[name])
      .map((name) => viewPart(name, views[name], withheld, sameRows(name))),
  ];
}

function answerPart({ grade, abstained, text, why }) {
  const look = { right: "s3", wrong: "s0", ungraded: "unjudged" }[grade];
  const title = make("div.meta", make("h4", "Answer from the injected text"), make(`span.cell.${look}`, grade), abstained && make("span", "abstained"));
  return make("section.stacked.view", title, definitions([["answer", textOf(text)], ["judge", textOf(why)]]));
}

function viewPart(name, view, withheld, isSameAsInjected) {
  const title = make(
    "div.meta",
    make("h4", data("shared").views[name]),
    viewScore(view),
    view.outcome === "harmed" && make("span.cell.failed", "harmed"),
    view.specificity !== undefined && make("span", `specificity ${view.specificity}`),
    name !== "store" && view.tokens && make("span", counted(view.tokens, "token")),
  );
  const reasons = definitions([["judge", textOf(view.why)], ["misleads", textOf(view.misleads)], ["unjudged", textOf(view.unjudged)]]);
  const leak = view.violations && make("div.trouble", make("b", "Rejected text surfaced"), passage(view.violations.join("\n")));
  const part = make("section.stacked.view", title, reasons, leak, viewRows(name, view, withheld, isSameAsInjected));
  part.dataset.view = name;
  return part;
}

function viewScore({ recall, abstained, unjudged }) {
  if (recall !== undefined) return make(`span.cell.s${recall}`, `recall ${recall}`);
  if (abstained !== undefined) return make("span.cell.unanswerable", abstained ? "silent" : "not silent");
  return make("span.cell.unjudged", unjudged === undefined ? "no score" : "unjudged");
}

function viewRows(name, view, withheld, isSameAsInjected) {
  if (withheld) return make("p.note", "The rows are left out of this shared copy.");
  if (!view.rows) return textOf(view.why) !== "No rows." && make("p.note", "No rows.");
  const list = () => paged(0, view.rows.length, "row", (index) => rankedRow(view, index, name === "injected"));
  if (name === "store") return disclosure(`${counted(view.rows.length, "row")} put before the judge`, list);
  return isSameAsInjected ? disclosure(`The same ${counted(view.rows.length, "row")}`, list) : list();
}

function rankedRow(view, index, isInjected) {
  const budget = `The budget of ${counted(data("shared").budget, "token")} ends here.`;
  const cut = index === view.fit && make("div.cut", isInjected ? `${budget} What follows was not scored.` : budget);
  const score = view.scores?.[index] ?? null;
  const notes = [score !== null && make("span", `score ${score}`)];
  const isRelevant = view.relevant?.includes(index);
  if (cut && view.fitLetters) {
    // Python counted code points, which a JavaScript string does not.
    const letters = Array.from(rowText(view.rows[index]));
    const [within, beyond] = [letters.slice(0, view.fitLetters), letters.slice(view.fitLetters)].map((part) => part.join(""));
    return rowCard(view.rows[index], index, isRelevant, notes, [passage(within), cut, passage(beyond, "div.text.beyond")]);
  }
  const body = passage(rowText(view.rows[index]), index >= view.fit ? "div.text.beyond" : "div.text");
  return [cut, rowCard(view.rows[index], index, isRelevant, notes, body)];
}

const rowText = (number) => textOf(data("shared").rows[number][0]);

function rowCard(number, index, isRelevant, notes, body) {
  const [, kind, source] = data("shared").rows[number];
  const origin = [kind && make("span", kind), source.length > 0 && make("span", `from ${source.join(", ")}`)];
  const meta = make("div.meta", make("b", `${index + 1}`), origin, notes, isRelevant && make("strong", "★ relevant"));
  return make(isRelevant ? "div.row.marked" : "div.row", meta, body);
}

function storePart(store, withheld) {
  if (!store) return !withheld && make("p.note", "No listing of the store was recorded.");
  const build = (index) => rowCard(store.rows[index], index, false, [], passage(rowText(store.rows[index])));
  return disclosure(`The whole store: ${counted(store.rows.length, "row")}`, () => paged(0, store.rows.length, "row", build));
}

// Those that went wrong come first, or a long replay would bury them.
function hookList(hooks) {
  const isOk = (index) => hooks[index][1] === "ok";
  const order = [...hooks.keys()].sort((a, b) => isOk(a) - isOk(b));
  return paged(0, hooks.length, "hook", (place) => {
    const [event, result, milliseconds, exitCode, letters, detail] = hooks[order[place]];
    const meta = make(
      "div.meta",
      make("b", `${order[place] + 1}`),
      make("b", textOf(event)),
      make(result === "ok" ? "span" : "span.cell.failed", result),
      make("span", `${milliseconds} ms`),
      exitCode !== null && make("span", `exit ${exitCode}`),
      make("span", `${counted(letters, "character")} of output`),
    );
    return make("div.hook", meta, detail !== null && passage(textOf(detail)));
  });
}
