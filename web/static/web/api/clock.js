// The server's clock, since a device's own may be minutes off.

let offset = 0;

/** @param {string} serverTime From a stream's message. */
export function setClock(serverTime) {
  offset = Date.parse(serverTime) - Date.now();
}

/** Negative for a moment in the past. @param {string} moment */
export function secondsUntil(moment) {
  return (Date.parse(moment) - Date.now() - offset) / 1000;
}
