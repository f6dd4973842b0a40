// One trace: its story, each round with its faults and patches, its graph and its proof.

function storyView({ story, query }) {
  if (!query.length) return html("p", { class: "story" }, story);
  const names = query.map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")).join("|");
  const parts = story.split(new RegExp(`(?<![\\p{Ll}\\p{Lu}])(${names})(?![\\p{Ll}\\p{Lu}])`, "u"));
  return html("p", { class: "story" }, parts.map((part, i) => (i % 2 ? html("mark", {}, part) : part)));
}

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

function stepView(step, kept, patched) {
  const { text, verdict, error, reason, evidence } = step;
  const faulty = verdict === "violation";
  return html("li", { class: kept ? `${verdict} kept` : verdict },
    text,
    patched && badge("patched"),
    verdict !== "ok" &&
      html("div", { class: "why" },
        html("b", {}, error ?? verdict),
        reason && `: ${reason}`,
        faulty && !step.patched && "; it has no patch"),
    evidence && !kept && !reason?.includes(evidence) &&
      html("div", { class: "why" }, html("q", {}, evidence)),
    step.patched && step.claimed && difference(step.claimed, step.patched));
}

// What a round keeps from the start of the one before is greyed.
function roundView(steps, earlier, query) {
  const changed = steps.findIndex((step, i) => step.text !== earlier[i]?.text);
  const patches = (step, i) => earlier[i]?.patched && step.text.includes(earlier[i].patched);
  const views = steps.map((step, i) =>
    stepView(step, step.verdict === "ok" && (changed < 0 || i < changed), patches(step, i)));
  return html("div", { class: "round" },
    steps.length ? html("ol", { class: "steps" }, views) : html("p", { class: "note" }, "No steps."),
    relationGraph(steps, query));
}

function answersView({ question, label, standing, answer, before, derived, cost }) {
  const how = derived === null ? "" : derived ? " (derived)" : " (not derived)";
  const entries = [
    ["Question", question],
    ["Unchecked answer", before.length && (before[0] ?? "none")],
    ["Answer", answer ? answer + how : "none"],
    ["Label", standing === "contradicted" ? `${label} (the gold facts contradict it)` : label],
    ["Tokens in / out", cost && `${cost[0].toLocaleString("en")} / ${cost[1].toLocaleString("en")}`],
    ["Seconds", cost && cost[2].toFixed(2)],
  ];
  return html("dl", {}, entries.map(([name, value]) =>
    value && html("div", {}, html("dt", {}, name), html("dd", {}, value))));
}

const summaryOf = ({ model, method, hops }) =>
  [method, hops !== null && counted(hops, "hop"), model].filter(Boolean).join(" · ");

function reasoningView(proof, rounds, query) {
  const stated = rounds.flat().filter((step) => step.kind === "stated");
  const given = stated.some((s) => s.verdict === "ok") && !stated.some((s) => s.evidence);
  const title = (i) => (rounds.length === 1 ? "Trace" : i ? `After repair ${i}` : "First trace");
  return [
    given && html("p", { class: "note" }, "Stated steps are taken as given, not checked."),
    rounds.map((steps, i) => [
      html("h4", {}, title(i)),
      roundView(steps, rounds[i - 1] ?? [], query),
    ]),
    html("h4", {}, "Proof"),
    proof.length
      ? [
          html("p", { class: "note" }, "The shortest that the checker finds from the accepted facts."),
          html("ol", { class: "steps proof" }, proof.map((step) => stepView(step))),
        ]
      : html("p", { class: "note" }, "The accepted facts prove no answer."),
  ];
}

function traceView(trace) {
  const view = html("div", {},
    html("h3", {}, trace.id, " ", trace.outcome.map(badge)),
    html("p", { class: "note" }, summaryOf(trace)),
    trace.story && storyView(trace),
    answersView(trace),
    trace.failure && html("p", {}, `Failed: ${trace.failure}`));
  withSteps(trace, (proof, rounds) => filled(view, {}, reasoningView(proof, rounds, trace.query)));
  return view;
}
