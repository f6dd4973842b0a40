// One round: the text as the model wrote it, each claim marked in place, beside its graph.

// Worst first, since a stretch of text that holds several claims shows its worst.
const VERDICTS = {
  violation: "a fault",
  unparsed: "not read",
  unverifiable: "could not be judged",
  given: "a premise that nobody checked",
  retracted: "taken back",
  ok: "checked",
};
const worst = (steps) => Object.keys(VERDICTS).find((name) => steps.some((s) => s.verdict === name));

// The two sentences, with the words between their common start and end marked.
function difference(claimed, patched) {
  const [old, fresh] = [claimed.split(" "), patched.split(" ")];
  const most = Math.min(old.length, fresh.length);
  let start = 0;
  let end = 0;
  while (start < most && old[start] === fresh[start]) start++;
  while (start + end < most && old.at(-1 - end) === fresh.at(-1 - end)) end++;
  const line = (tag, words) =>
    html(tag, {},
      words.slice(0, start).map((word) => `${word} `),
      html("mark", {}, words.slice(start, words.length - end).join(" ")),
      words.slice(words.length - end).map((word) => ` ${word}`));
  return [line("del", old), line("ins", fresh)];
}

function remarksOn(step) {
  const { verdict, error, reason, evidence } = step;
  if (!reason) return null;
  return html("div", { class: `why ${verdict}` },
    html("b", {}, error ?? (verdict === "unparsed" ? VERDICTS.unparsed : verdict)),
    `: ${reason}`,
    verdict === "violation" && !step.patched && "; it has no patch",
    evidence && !reason.includes(evidence) && [". The story: ", html("q", {}, evidence)],
    step.patched && step.claimed && difference(step.claimed, step.patched));
}

// A claim whose words cannot be found in its line takes the whole line.
function lineView(text, steps, select, patched) {
  let from = 0;
  const spans = steps.map((step) => {
    const span = located(text, step.text, from) ?? { start: 0, end: text.length };
    from = span.start;
    return { ...span, step };
  });
  const piece = (words, covering) => {
    if (!covering.length) return words;
    const own = covering.map(({ step }) => step);
    const [verdict, numbers] = [worst(own), own.map((step) => step.n).join(" ")];
    const attributes = { class: `claim ${verdict}`, title: `step ${numbers}: ${VERDICTS[verdict]}`, "data-steps": numbers, tabindex: 0 };
    const claim = html("span", attributes, words);
    claim.addEventListener("focus", () => select(own, claim));
    return claim;
  };
  return html("li", { class: worst(steps) ?? "" },
    inPieces(text, spans, piece), patched && badge("patched"), steps.map(remarksOn));
}

// A step, and all that it rests on. A number that was used twice means its latest use.
function groundsOf(chosen, steps) {
  const found = new Set(chosen);
  for (const step of found) {
    const earlier = steps.slice(0, steps.indexOf(step));
    for (const n of step.cites) found.add(earlier.findLast((other) => other.n === n) ?? step);
  }
  return [...found];
}

// `light` gets the sentences behind the selected claim.
function roundView(steps, written, earlier, query, light) {
  const graph = relationGraph(steps, query);
  const select = (chosen, claim) => {
    for (const lit of byId("trace").querySelectorAll(".lit")) lit.classList.remove("lit");
    claim.classList.add("lit");
    for (const edge of graph?.querySelectorAll(".edge") ?? []) {
      edge.classList.toggle("lit", chosen.some((step) => edge.dataset.arc === arcKey(step)));
    }
    light(groundsOf(chosen, steps).map((step) => step.evidence));
  };
  const lines = written ? written.split(/\r\n|\r|\n/) : steps.map((step) => step.text);
  const onLine = Map.groupBy(steps, (step) => Math.min(step.line, lines.length) - 1);
  const views = lines.map((text, i) => {
    const patched = earlier[i]?.patched && text.includes(earlier[i].patched);
    return lineView(text, onLine.get(i) ?? [], select, patched);
  });
  return html("div", { class: "round" },
    views.length ? html("ol", { class: "steps" }, views) : html("p", { class: "note" }, "No steps."),
    graph);
}

function legendView(steps) {
  const shown = Object.entries(VERDICTS).filter(([name]) => steps.some((s) => s.verdict === name));
  return html("p", { class: "note legend" },
    shown.map(([name, meaning]) => [html("span", { class: `claim ${name}` }, meaning), " "]),
    "No step was read in grey text. Select a claim to see what it rests on.");
}
