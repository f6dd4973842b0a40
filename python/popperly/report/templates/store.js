// The page's data, as report/browser.py writes it: each text is its place in a list of texts.

const index = JSON.parse(byId("index").textContent);

const traces = index.rows.map(([hops, derived, cost, ...lists], place) => {
  const [names, query, outcome, found, rule, before] =
    lists.map((places) => places.map((text) => index.texts[text]));
  const [model, method, id, label, standing, answer, story, question, failure] = names;
  return {
    place, model, method, id, label, standing, answer, story, question, failure,
    hops, derived, cost, query, outcome, found, rule, before,
  };
});

const blocks = new Map();

async function inflated(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}

// Call `use` with a trace's proof and rounds: at once, unless their block is still compressed.
function withSteps({ place }, use) {
  const number = Math.floor(place / index.block);
  const read = (block) => {
    blocks.set(number, block);
    const stepAt = (step) => {
      const [text, kind, verdict, error, reason, evidence, claimed, patched, a, relation, b] =
        block.steps[step].map((word) => block.texts[word]);
      return { text, kind, verdict, error, reason, evidence, claimed, patched, a, relation, b };
    };
    const [proof, ...rounds] = block.traces[place % index.block].map((steps) => steps.map(stepAt));
    use(proof, rounds);
  };
  if (blocks.has(number)) return read(blocks.get(number));
  const source = byId(`block-${number}`).textContent;
  return source.startsWith("{") ? read(JSON.parse(source)) : inflated(source).then(read);
}
