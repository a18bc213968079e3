// Each identity has a shape, so that nothing depends on telling colours apart.

import { h } from "./dom.js";

const PATHS = {
  agent:
    "M7.5 3 12 4.4 16.5 3l1.9 7H23v2.4H1V10h4.6zM3.5 14.5h17V17a3.8 3.8 0 0 1-7.6.3h-1.8a3.8 3.8 0 0 1-7.6-.3z",
  red: "M12 1l11 11-11 11L1 12zm0 7-4 4 4 4 4-4z",
  blue: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zm0 6.5a3.5 3.5 0 1 1 0 7 3.5 3.5 0 0 1 0-7z",
  bystander: "M12 3a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM4 21a8 7.5 0 0 1 16 0z",
  assassin:
    "M12 2c-5.5 0-9 3.6-9 8.5 0 3 1.5 5 3.5 6.2V22h3v-3H11v3h2v-3h1.5v3h3v-5.3c2-1.2 3.5-3.2 3.5-6.2C21 5.6 17.5 2 12 2zM8.3 9a2.3 2.3 0 1 1 0 4.6 2.3 2.3 0 0 1 0-4.6zm7.4 0a2.3 2.3 0 1 1 0 4.6 2.3 2.3 0 0 1 0-4.6z",
  tick: "M2.5 13 5 10.5l4.5 4.5L19 5l2.5 2.5-12 12.5z",
  timer: "M5 2h14v2h-1v3l-4.5 5 4.5 5v3h1v2H5v-2h1v-3l4.5-5L6 7V4H5zm3 2v2.3L9.5 8h5L16 6.3V4z",
  magnifier:
    "M10 2a8 8 0 1 0 4.6 14.5l5.7 5.7 1.9-1.9-5.7-5.7A8 8 0 0 0 10 2zm0 2.5a5.5 5.5 0 1 1 0 11 5.5 5.5 0 0 1 0-11z",
  previous: "M16 4v16L5 12z",
  next: "M8 4v16l11-8z",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  return h(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: PATHS[name] }),
  );
}
