/** Graphviz, for a report's diagrams. It runs here because a tangled graph can keep it busy for long. */
import { offer } from "./python.js";

/** @param {string} script Viz.js @returns {Promise<(graph: string) => string>} lays out a graph, as JSON */
async function startGraphviz(script) {
  const library = /** @type {any} */ ({});
  // It would take SDL's stand-in for a real document.
  new Function("exports", "module", "document", script)(library, {}, undefined);
  const graphviz = await library.instance();
  return (graph) => graphviz.renderString(JSON.parse(graph), { format: "json0", yInvert: true });
}

offer({ startGraphviz });
