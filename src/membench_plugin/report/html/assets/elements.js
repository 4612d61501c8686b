// The page's data, and the elements made from it. A string only ever becomes a text node.

const PAGE_SIZE = 100;
const parsed = new Map();

function data(name) {
  if (!parsed.has(name)) parsed.set(name, JSON.parse(document.getElementById(`data-${name}`).textContent));
  return parsed.get(name);
}

const run = data("shared");
const systemNames = run.systems.map(({ name }) => name);
const byId = (id) => document.getElementById(id);
const textOf = (number) => run.texts[number] ?? "";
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

const link = (selector, href, ...children) => Object.assign(make(selector, children), { href });

// For what a reader is taken to, or what replaces the button that had the focus.
function focusOn(element) {
  if (!element.matches("a, button, select, summary")) element.tabIndex = -1;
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
  return button("more", reveal, to - from > PAGE_SIZE ? `${PAGE_SIZE} of ${hidden}` : hidden);
}

function paged(from, to, noun, build) {
  const end = Math.min(to, from + PAGE_SIZE);
  const items = Array.from({ length: end - from }, (_, offset) => build(from + offset)).flat().filter(Boolean);
  return end < to ? [...items, folded(end, to, noun, build)] : items;
}

// The items that matter, in their places, with each stretch of the others folded.
function picked(count, matters, noun, build) {
  const parts = [];
  for (let index = 0; index < count; ) {
    const from = index++;
    if (matters(from)) {
      parts.push(build(from));
      continue;
    }
    while (index < count && !matters(index)) index++;
    parts.push(folded(from, index, noun, build));
  }
  return parts;
}

function disclosure(label, build) {
  const element = make("details", make("summary", label));
  element.addEventListener("toggle", () => element.append(make("div.stacked", build())), { once: true });
  return element;
}

function definitions(pairs) {
  const given = pairs.filter(([, value]) => value);
  return given.length > 0 && make("dl", given.map(([name, value]) => [make("dt", name), make("dd", value.nodeType ? value : passage(value))]));
}
