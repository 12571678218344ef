import { h } from "preact";
import { render } from "preact-render-to-string";

const STYLE = `
  body { font-family: sans-serif; background: #ddd; }
  div { display: grid; grid-template-columns: 360fr 360fr 1280fr 1280fr; gap: 8px; align-items: start; }
  img { width: 100%; }
  pre { color: #900; white-space: pre-wrap; }`;

function Stop({ part, name, pictures, faults }) {
  const linked = (path) => h("a", { href: path }, h("img", { src: path, alt: path, loading: "lazy" }));
  return h(
    "section",
    null,
    h("h2", null, `${part}: ${name}`),
    faults.map((fault) => h("pre", null, fault)),
    h("div", null, pictures.map(linked)),
  );
}

/** A page with each stop's faults, and its four pictures side by side. */
export function indexPage(stops) {
  const body = render(stops.map((stop) => h(Stop, stop)));
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>The tour</title><style>${STYLE}</style>${body}`;
}
