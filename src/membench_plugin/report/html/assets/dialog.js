// The dialog that a cell opens. The address names what it shows, so a reader can point another to it.

const dialog = document.getElementById("evidence");

function openScenario(scenarioIndex, system, probe = 0) {
  const scenario = data(scenarioIndex);
  const chosen = { system, probe, repeat: 0 };
  const choose = (change) => show(Object.assign(chosen, change));
  const list = scenario.probes.length > 1 && probeList(scenario, (probe, system) => choose({ probe, system }));
  const systems = data("shared").systems.map((name, system) =>
    button("plain", () => choose({ system }), name, scoreCell(scenario.cells[system])),
  );
  const [asked, answered] = [make("div.column", list), make("div.column")];
  const title = make("h2", make("bdi", scenario.id), " ", scenario.category && make("span.tag", scenario.category));
  title.id = "evidence-title";
  const header = make("header", title, button("plain", () => dialog.close(), "Close"), make("div.choices", systems));
  let shownProbe = null;

  function show({ system, probe, repeat }) {
    systems.forEach((choice, index) => choice.setAttribute("aria-pressed", index === system));
    if (list) markCurrent(list.querySelector("table"), probe, system);
    if (probe !== shownProbe) {
      for (const part of asked.querySelectorAll(".asked, .conversation")) part.remove();
      if (scenario.probes[probe]) asked.append(question(scenario.probes[probe]));
      asked.append(conversation(scenario, scenario.probes[probe]));
      shownProbe = probe;
    }
    const trials = scenario.trials[system];
    const trial = trials[repeat] ?? trials[0];
    const parts = [
      make("h3", "Returned by ", make("bdi", data("shared").systems[system])),
      trials.length > 1 && repeatChoices(trials, trial, (repeat) => {
        choose({ repeat });
        answered.querySelector('[aria-pressed="true"]').focus();
      }),
      trialParts(scenario, trial, probe),
    ];
    answered.replaceChildren(...make("div", parts).childNodes);
    setAddress(`#${new URLSearchParams({ scenario: scenario.id, system: data("shared").systems[system], probe: probe + 1 })}`);
  }

  dialog.replaceChildren(header, make("div.columns", asked, answered));
  show(chosen);
  if (!dialog.open) dialog.showModal();
  if (list) list.querySelector("[aria-current]").scrollIntoView({ block: "nearest" });
  systems[system].focus();
}

function markCurrent(table, row, column) {
  const current = table.tBodies[0].rows[row].cells[column + 1].firstChild;
  table.querySelector("[aria-current]")?.removeAttribute("aria-current");
  current.setAttribute("aria-current", "true");
  if (!current.closest("[hidden]")) setTabStop(table, current);
}

function repeatChoices(trials, current, choose) {
  const choices = trials.map((trial, index) => {
    const choice = button("plain", () => choose(index), `repeat ${trial.repeat + 1}`, trial.status !== "ok" && make("span.cell.failed", trial.status));
    choice.setAttribute("aria-pressed", trial === current);
    return choice;
  });
  return make("div.choices", choices);
}

function setAddress(fragment) {
  try {
    history.replaceState(null, "", location.href.split("#")[0] + fragment);
  } catch {
    // A sandboxed preview may not change its address, and the dialog works without.
  }
}

dialog.addEventListener("close", () => dialog.open || setAddress(""));
dialog.addEventListener("mousedown", ({ target }) => target === dialog && dialog.close());
