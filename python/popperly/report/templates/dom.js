// Everything on the page is built from nodes, never from markup, so a story's text stays text.

const byId = (id) => document.getElementById(id);

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

const html = (tag, attributes, ...children) =>
  filled(document.createElement(tag), attributes, children);

const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const badge = (name) => html("span", { class: `tag ${name}` }, name);
const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

// A pattern for a quotation, whose spaces, quotes and emphasis may have been tidied.
function quoted(text) {
  const literal = (character) => character.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&");
  const loose = { "'": "['’‘ʼ]", '"': '["“”]', "-": "[-‐-—]" };
  const word = (letters) => [...letters].map((c) => loose[c] ?? literal(c)).join("[*_`]*");
  return text.trim().slice(0, 1000).split(/\s+/).map(word).join("[\\s*_`]+");
}

// Where a quotation stands in a text, from a place on if it is there, or null.
function located(text, quotation, from = 0) {
  for (const start of [from, 0]) {
    const exact = text.indexOf(quotation, start);
    if (exact >= 0) return { start: exact, end: exact + quotation.length };
    const found = new RegExp(quoted(quotation)).exec(text.slice(start));
    if (found) return { start: start + found.index, end: start + found.index + found[0].length };
  }
  return null;
}

// The text in pieces, each made by `piece` from its words and the spans that cover it.
function inPieces(text, spans, piece) {
  const cuts = new Set([0, text.length, ...spans.flatMap(({ start, end }) => [start, end])]);
  const ordered = [...cuts].sort((p, q) => p - q);
  return ordered.slice(1).map((end, i) =>
    piece(text.slice(ordered[i], end), spans.filter((s) => s.start <= ordered[i] && s.end >= end)));
}
