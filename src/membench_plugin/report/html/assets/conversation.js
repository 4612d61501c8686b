// What was said before a question: the turns that decide it, then the rest.

const TURNS_AT_FIRST = 1;
const SHORT_CONVERSATION = 12;
const ROLES = { expected: "evidence", outdated: "outdated", leaked: "must not be handed over" };

function conversation({ turns, withheld }, probe, phrases) {
  const title = make("h2", "What was said earlier");
  if (!turns.length) return make("section.pane", title, make("p.note", withheld ? "Left out of this shared copy." : "This record does not hold it."));
  const roles = turns.map((turn) => roleOf(turn, probe, phrases));
  const whole = (index) => turnCard(turns[index], roles[index], phrases, true);
  const groups = Object.keys(ROLES).map((role) => {
    const own = turns.filter((_, index) => roles[index] === role);
    // What the user said settles a matter, so it comes before a mention by the assistant or a tool.
    const byUser = (turn) => role !== "expected" && marksIn(textOf(turn.user), phrases).length > 0;
    const ordered = [...own.filter(byUser), ...own.filter((turn) => !byUser(turn))];
    const build = (index) => turnCard(ordered[index], role, phrases, false);
    return picked(own.length, (index) => role === "expected" || index < TURNS_AT_FIRST, "such turn", build);
  });
  const isShort = turns.length <= SHORT_CONVERSATION;
  if (isShort && !roles.some(Boolean)) return make("section.pane.said", title, turns.map((_, index) => whole(index)));
  const isNear = (index) => isShort || roles[index - 1] || roles[index] || roles[index + 1];
  const rest = disclosure(`The whole conversation: ${counted(turns.length, "turn")}`, () => picked(turns.length, isNear, "turn", whole));
  return make("section.pane.said", title, roles.some(Boolean) ? groups : make("p.note", "No turn is named as the answer."), rest);
}

const messagesOf = (turn) => [["user", turn.user], ...(turn.tools ?? []).map((tool) => ["tool", tool]), ["assistant", turn.assistant]];

function roleOf(turn, probe, phrases) {
  if (probe.evidence?.includes(turn.id)) return "expected";
  const telling = probe.evidence ? phrases.filter(({ kind }) => kind !== "expected") : phrases;
  const found = messagesOf(turn).flatMap(([, text]) => marksIn(textOf(text), telling).map(({ kind }) => kind));
  return ["leaked", "outdated", "expected"].find((kind) => found.includes(kind));
}

// Unless it is whole, a turn shows only its messages that have a mark.
function turnCard(turn, role, phrases, isWhole) {
  const messages = messagesOf(turn).filter(([, text]) => textOf(text));
  const hasMark = ([, text]) => marksIn(textOf(text), phrases).length > 0;
  const shown = isWhole || !messages.some(hasMark) ? messages : messages.filter(hasMark);
  const lines = shown.map(([who, text]) => {
    const said = passage(textOf(text), { phrases, letters: isWhole ? undefined : 240, look: who === "tool" ? "text.tool" : "text" });
    said.dataset.who = who;
    return said;
  });
  const meta = make("div.meta", role && make("strong", ROLES[role]), make("span", `session ${turn.session + 1}, turn ${turn.id}`));
  return make(role ? `div.turn.${role}` : "div.turn", meta, lines);
}
