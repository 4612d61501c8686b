// Finding a question's phrases in a text, as phrases.py does for the judge, and showing a text around them.

const LETTERS_AT_FIRST = 1500;
const MOST_EXCERPTS = 3;
const UNSPACED = /[\u0e00-\u109f\u1780-\u17ff\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]/;
const TYPOGRAPHY = { "‘": "'", "’": "'", "“": '"', "”": '"', "‑": "-", "‐": "-", "*": "", "`": "", "ς": "σ" };

const normalised = (text) =>
  text.normalize("NFKC").toUpperCase().toLowerCase().replace(/[‘’“”‑‐*`ς]/g, (mark) => TYPOGRAPHY[mark]).replaceAll("i\u0307", "i").replace(/\s+/g, " ");

// In the order in which they win, where two overlap.
function phrasesOf({ reject = [], expect = [], outdated = [] }) {
  const kinds = Object.entries({ leaked: reject, expected: expect.flat(), outdated });
  const phrases = kinds.flatMap(([kind, own]) => own.map((phrase) => ({ kind, phrase, needle: normalised(phrase).trim() })));
  return phrases.filter(({ needle }) => needle);
}

function marksIn(text, phrases) {
  const whole = phrases.length ? normalised(text) : "";
  const present = phrases.filter(({ needle }) => whole.includes(needle));
  if (!present.length) return [];
  let haystack = "";
  const places = [];
  for (const { 0: letter, index } of text.matchAll(/\s[\s*`]*|\P{M}[\p{M}\uff9e\uff9f]*/gu)) {
    const plain = normalised(letter);
    haystack += plain;
    for (let unit = 0; unit < plain.length; unit++) places.push([index, index + letter.length]);
  }
  const marks = [];
  for (const { kind, phrase, needle } of present) {
    for (let at = haystack.indexOf(needle); at >= 0; at = haystack.indexOf(needle, at + 1)) {
      const [start, end] = [places[at][0], places[at + needle.length - 1][1]];
      const isFree = !marks.some((other) => start < other.end && other.start < end);
      if (isFree && standsAlone(phrase, haystack, at, at + needle.length)) marks.push({ kind, needle, start, end });
    }
  }
  return marks.sort((a, b) => a.start - b.start);
}

// "npm" is not in "pnpm", nor 20 in 200, 1.20 or 20,000. "test" is in "tests", and Node 20 in Node 20.3.
function standsAlone(phrase, text, start, end) {
  const joint = start ? text.slice(start - 1, start + 1) : "";
  if (/^[\p{L}\p{N}]{2}$/u.test(joint) && !UNSPACED.test(joint)) return false;
  const isList = (at) => /\d,\d{1,2},\d|\d,\d+,\d{1,2}\b/.test(text.slice(Math.max(0, at - 8), at + 8));
  const before = text.slice(Math.max(0, start - 2), start + 1);
  if (/^\d\.\d$/.test(before) || (/^\d,\d$/.test(before) && !isList(start))) return false;
  const after = /\d/.test(text[end - 1]) && /^(?:[.,]?\d)+/.exec(text.slice(end, end + 40))?.[0];
  if (!after) return true;
  const isVersion = after[0] === "." && /[A-Z]\S* v?\d+$|\bv\d+$/.test(phrase);
  return !/^\d/.test(after) && (isVersion || /^(?:\.00?|,00)$/.test(after) || isList(end));
}

function marked(text, marks, from = 0, to = text.length) {
  const parts = [];
  for (const { kind, start, end } of marks.filter((mark) => mark.start >= from && mark.end <= to)) {
    parts.push(text.slice(from, start), make(`mark.${kind}`, text.slice(start, end)));
    from = end;
  }
  return [...parts, text.slice(from, to)];
}

// A long text shows what stands around its marks, or else its start.
function passage(text, { phrases = [], letters = LETTERS_AT_FIRST, look = "text" } = {}) {
  const element = Object.assign(make(`div.${look}`), { dir: "auto" });
  const marks = marksIn(text, phrases);
  const showAll = () => element.replaceChildren(...marked(text, marks));
  if (text.length <= letters * 1.2) {
    showAll();
    return element;
  }
  for (const [from, to] of excerpts(text, marks, letters)) element.append(from ? " … " : "", ...marked(text, marks, from, to));
  const reveal = () => {
    showAll();
    focusOn(element);
  };
  element.append(" ", button("rest", reveal, `all ${counted(text.length, "character")}`));
  return element;
}

function excerpts(text, marks, letters) {
  const firsts = marks.filter((mark) => marks.find(({ needle }) => needle === mark.needle) === mark);
  const isFirstOfItsKind = (mark) => firsts.find(({ kind }) => kind === mark.kind) === mark;
  const chosen = firsts.filter((mark, index) => index < MOST_EXCERPTS || isFirstOfItsKind(mark));
  const margin = Math.floor(letters / 2 / Math.max(1, chosen.length));
  const whole = (at) => (/[\udc00-\udfff]/.test(text[at] ?? "") ? at + 1 : at);
  const stretches = [];
  for (const { start, end } of chosen.length ? chosen : [{ start: 0, end: margin }]) {
    const from = whole(Math.max(0, start - margin));
    const to = whole(Math.min(text.length, end + margin + Math.max(0, text.slice(end + margin, end + margin + 15).search(/\s/))));
    const space = from ? text.slice(from, start).search(/\s/) + 1 : 0;
    if (stretches.at(-1)?.[1] >= from) stretches.at(-1)[1] = to;
    else stretches.push([from + space, to]);
  }
  return stretches;
}
