// The page's data, and the elements made from it. A string only ever becomes a text node.

const PAGE_SIZE = 100;
const LETTERS_AT_FIRST = 1500;
const parsed = new Map();

function data(name) {
  if (!parsed.has(name)) parsed.set(name, JSON.parse(document.getElementById(`data-${name}`).textContent));
  return parsed.get(name);
}

const textOf = (number) => data("shared").texts[number] ?? "";
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

// `make("p.note", "words")`. A child that is false, null or undefined is left out.
function make(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const child of children.flat(Infinity)) if (child || child === 0) element.append(child);
  return element;
}

function button(selector, action, ...children) {
  const element = make(`button.${selector}`, children);
  element.addEventListener("click", () => action(element));
  return element;
}

function passage(text, selector = "div.text") {
  const element = make(selector);
  element.dir = "auto";
  if (text.length <= LETTERS_AT_FIRST) {
    element.textContent = text;
    return element;
  }
  const showAll = () => {
    element.textContent = text;
    focusOn(element);
  };
  const start = text.slice(0, LETTERS_AT_FIRST).replace(/[\ud800-\udbff]$/, "");
  element.append(start, button("rest", showAll, `… show all ${counted(text.length, "character")}`));
  return element;
}

// For when the button that had the focus is replaced by what it revealed.
function focusOn(element) {
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

// A button that stands for items `from` to `to`, and gives way to them a page at a time.
function folded(from, to, noun, build) {
  const reveal = (self) => {
    const items = paged(from, to, noun, build);
    self.replaceWith(...items);
    focusOn(items[0]);
  };
  const hidden = counted(to - from, `more ${noun}`);
  return button("plain.more", reveal, to - from > PAGE_SIZE ? `Show ${PAGE_SIZE} of ${hidden}` : `Show ${hidden}`);
}

function paged(from, to, noun, build) {
  const end = Math.min(to, from + PAGE_SIZE);
  const items = Array.from({ length: end - from }, (_, offset) => build(from + offset)).flat().filter(Boolean);
  return end < to ? [...items, folded(end, to, noun, build)] : items;
}

function disclosure(label, build) {
  const element = make("details", make("summary", label));
  element.addEventListener("toggle", () => element.append(make("div.stacked", build())), { once: true });
  return element;
}

function definitions(pairs) {
  const given = pairs.filter(([, value]) => value);
  return make("dl", given.map(([name, value]) => [make("dt", name), make("dd", value.nodeType ? value : passage(value))]));
}

function scoreCell(number, tag = "span") {
  const [text, look, missing, leaked] = data("shared").cells[number];
  const marks = [missing > 0 && [" ", make("b.missing", `(${missing}?)`)], leaked && [" ", make("b.leak", "!")]];
  return make(`${tag}.cell.${look}`, text, marks);
}

// A table of buttons is one stop for the Tab key, and the arrow keys move within it.
function navigable(table, choose) {
  table.addEventListener("click", ({ target }) => {
    const cell = target.closest("td");
    if (cell) choose(cell.parentElement.sectionRowIndex, cell.cellIndex - 1);
  });
  table.addEventListener("focusin", ({ target }) => setTabStop(table, target));
  table.addEventListener("keydown", (event) => {
    const cell = event.target.closest("td");
    if (!cell || event.altKey || event.ctrlKey || event.metaKey) return;
    const rows = [...table.tBodies[0].rows].filter((row) => !row.hidden);
    const [y, x] = [rows.indexOf(cell.parentElement), cell.cellIndex];
    const moves = {
      ArrowUp: [y - 1, x], ArrowDown: [y + 1, x], ArrowLeft: [y, x - 1], ArrowRight: [y, x + 1],
      Home: [0, x], End: [rows.length - 1, x],
    };
    if (!Object.hasOwn(moves, event.key)) return;
    event.preventDefault();
    const [row, column] = moves[event.key];
    rows[row]?.cells[column]?.querySelector("button")?.focus();
  });
}

function setTabStop(table, stop = table.querySelector("tbody tr:not([hidden]) button")) {
  table.querySelector('button[tabindex="0"]')?.setAttribute("tabindex", "-1");
  stop?.setAttribute("tabindex", "0");
}

// Returns how many rows are left.
function filterRows(table, words, keep = () => true) {
  const wanted = words.trim().toLowerCase();
  const rows = [...table.tBodies[0].rows];
  for (const row of rows) row.hidden = !(row.cells[0].textContent.toLowerCase().includes(wanted) && keep(row));
  setTabStop(table);
  return rows.filter((row) => !row.hidden).length;
}
