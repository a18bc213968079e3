// Whether the server can be reached, as told by the requests and streams that are trying to.

/** @type {Set<object>} */
const failing = new Set();
/** @type {(lost: boolean) => void} */
let listener = () => {};

/** @param {(lost: boolean) => void} callback */
export function watchConnection(callback) {
  listener = callback;
}

/** @param {object} source @param {boolean} lost */
export function reportConnection(source, lost) {
  if (lost) failing.add(source);
  else failing.delete(source);
  listener(failing.size > 0);
}

/**
 * Waits longer after each failure, by a random amount so that clients do not all return at once.
 * @param {number} failures
 */
export function backOff(failures) {
  const longest = Math.min(4000, 250 * 2 ** failures);
  return new Promise((resolve) => setTimeout(resolve, longest * (0.5 + Math.random() / 2)));
}
