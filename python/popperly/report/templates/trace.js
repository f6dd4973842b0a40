// One trace: its status, its story, its answers, each round and the proof.

// The story's view, and a function that lights sentences in it.
function storyView({ story, query }, { rounds, leftOut }) {
  const sentences = new Set([...rounds.flat().map((step) => step.evidence), ...leftOut]);
  const spans = [...sentences].filter(Boolean).flatMap((sentence) => {
    const span = located(story, sentence);
    return span ? [{ ...span, sentence }] : [];
  });
  for (const name of query.filter((part) => part.trim())) {
    const pattern = new RegExp(`(?<![\\p{Ll}\\p{Lu}])${quoted(name)}(?![\\p{Ll}\\p{Lu}])`, "gu");
    for (const { index: start, 0: found } of story.matchAll(pattern)) {
      spans.push({ start, end: start + found.length });
    }
  }
  const pieces = [];
  const view = html("p", { class: "story" }, inPieces(story, spans, (words, covering) => {
    const within = covering.map((span) => span.sentence);
    const left = within.some((sentence) => leftOut.includes(sentence));
    const node = html(within.includes(undefined) ? "mark" : "span", left ? { class: "left-out" } : {}, words);
    pieces.push([node, within.filter(Boolean)]);
    return node;
  }));
  const light = (wanted) => {
    for (const [node, within] of pieces) node.classList.toggle("lit", within.some((s) => wanted.includes(s)));
  };
  return [view, light];
}

function answersView({ question, label, standing, answer, before, cost }, { possible, againstLabel }) {
  const doubt = againstLabel ? "the story" : standing === "contradicted" && "the gold facts";
  const entries = [
    ["Question", question],
    ["Unchecked answer", before.length && (before[0] ?? "none")],
    ["Answer", answer ?? "none"],
    ["Possible answers", possible.join(", ") || "none follows"],
    ["Label", label && [label, doubt && html("span", { class: "tag wrong" }, `contradicted by ${doubt}`)]],
    ["Tokens in / out", cost && `${cost[0].toLocaleString("en")} / ${cost[1].toLocaleString("en")}`],
    ["Seconds", cost && cost[2].toFixed(2)],
  ];
  return [
    html("dl", {}, entries.map(([name, value]) =>
      value && html("div", {}, html("dt", {}, name), html("dd", {}, value)))),
    againstLabel && html("p", { class: "note against" }, `Against the label: ${againstLabel}.`),
  ];
}

const summaryOf = ({ model, method, hops }) =>
  [method, hops !== null && counted(hops, "hop"), model].filter(Boolean).join(" · ");

function proofView({ answer }, { proof, proved }) {
  if (!proof.length) return html("p", { class: "note" }, "The accepted premises prove no answer.");
  const line = ({ text, verdict }) =>
    html("li", {}, text, verdict === "given" && html("span", { class: "tag unchecked" }, "not in the story as read"));
  return [
    html("p", { class: "note" },
      `The checker's shortest proof of "${proved}", from the premises that it accepts`,
      proved !== answer && html("b", {}, `. The method answered "${answer ?? "none"}"`), "."),
    html("ol", { class: "steps proof" }, proof.map(line)),
  ];
}

// Prose shows no numbers, so a reason that names a step leads to it, in the last round.
function statusView(status, reason) {
  const n = /^step (\d+)/.exec(reason)?.[1];
  const button = n && html("button", { type: "button" }, "Show it");
  button?.addEventListener("click", () =>
    [...byId("trace").querySelectorAll(`.claim[data-steps~="${n}"]`)].at(-1)?.focus());
  return html("p", { class: `status ${status}` }, html("b", {}, status), `: ${reason}.`, button);
}

function detailsView(trace, details) {
  const { rounds, written, reason, leftOut } = details;
  const [story, light] = trace.story ? storyView(trace, details) : [null, () => {}];
  const title = (i) => (rounds.length === 1 ? "Trace" : i ? `After repair ${i}` : "First trace");
  return [
    trace.status && statusView(trace.status, reason),
    story,
    leftOut.length > 0 && html("p", { class: "note" },
      html("span", { class: "left-out" }, "Left out"), " by the trace, and needed: ", leftOut.join(" ")),
    answersView(trace, details),
    rounds.map((steps, i) => [
      html("h4", {}, title(i)),
      i === 0 && legendView(rounds.flat()),
      roundView(steps, written, rounds[i - 1] ?? [], trace.query, light),
    ]),
    html("h4", {}, "Proof"),
    proofView(trace, details),
  ];
}

function traceView(trace) {
  const view = html("div", {},
    html("h3", {}, trace.id, " ", trace.outcome.map(badge)),
    html("p", { class: "note" }, summaryOf(trace)),
    trace.failure && html("p", {}, `Failed: ${trace.failure}`));
  withSteps(trace, (details) => filled(view, {}, detailsView(trace, details)));
  return view;
}
