// The list of traces and its filters. Only one page of the list and one trace are ever drawn,
// and the address holds the filters and the selection, so a view can be linked to.

const PAGE = 50;
const [form, list] = [byId("filters"), byId("list")];

const UNJUDGED = ["unverifiable", "unparsed"];
const errorsOf = (trace) => trace.found.filter((mark) => !UNJUDGED.includes(mark));

// For each filter, the values that a trace is found under.
const FILTERS = {
  model: (trace) => [trace.model],
  method: (trace) => [trace.method],
  hops: (trace) => (trace.hops === null ? [] : [String(trace.hops)]),
  error: (trace) => [errorsOf(trace).length ? "any violation" : "no violation", ...trace.found],
  outcome: (trace) => trace.outcome,
  rule: (trace) => trace.rule,
};

let matching = [];
let selected = 0;

function fillFilters() {
  const order = new Intl.Collator("en", { numeric: true }).compare;
  for (const [name, valuesOf] of Object.entries(FILTERS)) {
    const values = [...new Set(traces.flatMap(valuesOf))].sort(order);
    form.elements[name].append(...values.map((value) => html("option", { value }, value)));
    form.elements[name].disabled = !values.length;
  }
}

function filter() {
  const wanted = Object.keys(FILTERS)
    .map((name) => [FILTERS[name], form.elements[name].value])
    .filter(([, value]) => value);
  const sought = form.elements.search.value.trim().toLowerCase();
  matching = traces.filter((trace) =>
    wanted.every(([valuesOf, value]) => valuesOf(trace).includes(value)) &&
    (!sought || (trace.searched ??= `${trace.id}\n${trace.story}`.toLowerCase()).includes(sought)));
}

function rowView(trace, position) {
  const attributes = { id: `row-${position}`, role: "option", "aria-selected": position === selected };
  const row = html("li", attributes,
    html("b", {}, trace.id),
    html("span", {}, trace.outcome.filter((name) => name !== "unlabelled").slice(0, 2).map(badge)),
    html("small", {}, summaryOf(trace)),
    html("small", {}, errorsOf(trace).join(", ")));
  row.addEventListener("click", () => choose(position));
  return row;
}

function show(position) {
  selected = Math.max(0, Math.min(position, matching.length - 1));
  const start = selected - (selected % PAGE);
  const page = matching.slice(start, start + PAGE);
  const range = matching.length > PAGE ? `${start + 1}-${start + page.length} of ` : "";
  byId("count").textContent = range + counted(matching.length, "trace");
  byId("previous").disabled = start === 0;
  byId("next").disabled = start + PAGE >= matching.length;
  list.replaceChildren(...page.map((trace, i) => rowView(trace, start + i)));
  list.hidden = !page.length;
  byId("trace").replaceChildren(page.length
    ? traceView(matching[selected])
    : html("p", { class: "note" }, "No trace fits these filters."));
  const row = byId(`row-${selected}`);
  if (!row) return;
  list.setAttribute("aria-activedescendant", row.id);
  const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), row.offsetTop);
}

let remembering;
function choose(position) {
  show(position);
  // Browsers limit how often a page may rewrite its address.
  clearTimeout(remembering);
  remembering = setTimeout(() => {
    const view = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
    if (matching.length) view.set("trace", matching[selected].place);
    history.replaceState(null, "", `#${view}`);
  }, 200);
}

function refilter() {
  filter();
  choose(0);
}

function followAddress() {
  if (!location.hash.includes("=")) return;
  clearTimeout(remembering);
  const view = new URLSearchParams(location.hash.slice(1));
  for (const name of [...Object.keys(FILTERS), "search"]) {
    form.elements[name].value = view.get(name) ?? "";
  }
  filter();
  show(matching.findIndex((trace) => String(trace.place) === view.get("trace")));
  byId("traces").scrollIntoView();
  list.focus({ preventScroll: true });
}

function onKey(event) {
  const typing = event.target.closest("input, select");
  if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
  const moves = { j: 1, k: -1 };
  if (event.target === list) {
    const all = matching.length;
    Object.assign(moves, { ArrowDown: 1, ArrowUp: -1, PageDown: PAGE, PageUp: -PAGE, End: all, Home: -all });
  }
  if (event.key === "/") {
    form.elements.search.focus();
  } else if (Object.hasOwn(moves, event.key)) {
    choose(selected + moves[event.key]);
    list.focus({ preventScroll: true });
    byId("traces").scrollIntoView();
  } else {
    return;
  }
  event.preventDefault();
}

form.addEventListener("input", refilter);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  list.focus();
});
byId("clear").addEventListener("click", () => {
  form.reset();
  refilter();
});
byId("previous").addEventListener("click", () => choose(selected - (selected % PAGE) - PAGE));
byId("next").addEventListener("click", () => choose(selected - (selected % PAGE) + PAGE));
document.addEventListener("keydown", onKey);
window.addEventListener("hashchange", followAddress);

fillFilters();
filter();
show(0);
followAddress();
