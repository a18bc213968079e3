// Loading a page's data again whenever a stream says that something changed.

import { explain, toast } from "./notices.js";

/**
 * Runs one `load` at a time. Any number of calls during it make one more after it.
 * @param {() => Promise<unknown>} load
 */
export function refresher(load) {
  let isWanted = false;
  /** @type {Promise<void> | null} */
  let running = null;

  async function run() {
    while (isWanted) {
      isWanted = false;
      await load().catch((error) => toast(explain(error)));
    }
    running = null;
  }

  return () => {
    isWanted = true;
    running ??= run();
    return running;
  };
}
