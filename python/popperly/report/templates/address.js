// The address holds the view: the filters, the trace by its source and id, and the section.

const viewIn = (address) => new URLSearchParams(address.slice(1));

// Each step is an entry of the history. Steps of one `run`, such as typing, share one.
let lastRun = null;
function remember(view, run = null) {
  if (`#${view}` === location.hash) return;
  try {
    history[run && run === lastRun ? "replaceState" : "pushState"](null, "", `#${view}`);
  } catch {
    // Browsers limit how often a page may rewrite its address. A later step will be kept.
  }
  lastRun = run;
}

function nameIn(view, { model, method, id }) {
  for (const [name, value] of Object.entries({ source: model, by: method, id })) view.set(name, value);
}

// A link written by hand may leave the source and the method out.
const isNamedIn = (view) => ({ model, method, id }) =>
  id === view.get("id") && model === (view.get("source") ?? model) && method === (view.get("by") ?? method);

function onAddress(follow) {
  window.addEventListener("popstate", () => {
    lastRun = null;
    follow(viewIn(location.hash));
  });
  follow(viewIn(location.hash));
}
