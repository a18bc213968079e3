// Keeping a hurried finger from hitting what it did not aim at.

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 30;
const LINGER_MS = 500;
// A press whose end the page never hears of, as on a menu, must not hold the page for good.
const LONGEST_PRESS_MS = 3000;

let isTouch = false;
let stillUntil = 0;
/** @type {MouseEvent | undefined} */
let lastClick;

export function watchFingers() {
  addEventListener("pointerdown", ({ pointerType }) => {
    isTouch = pointerType === "touch";
    stillUntil = performance.now() + LONGEST_PRESS_MS;
  });
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => {
      stillUntil = performance.now() + LINGER_MS;
    });
  }
  addEventListener("click", dropSecondTap, { capture: true });
}

/** Resolves once no finger is on the page, so that news may rearrange it. */
export async function fingersLifted() {
  while (performance.now() < stillUntil) await new Promise((resolve) => setTimeout(resolve, 50));
}

/**
 * By the second tap, another control may have taken the place of the first.
 * @param {MouseEvent} event
 */
function dropSecondTap(event) {
  if (event.detail === 0 || !(event.target instanceof Element)) return; // the keyboard's
  const earlier = lastClick;
  lastClick = event;
  // Not every phone counts taps in `detail`.
  const isSecond = event.detail > 1 || (isTouch && earlier && isClose(earlier, event));
  const control = event.target.closest("button, a, summary");
  if (isSecond && control && !control.closest(".board, .replay")) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/** @param {MouseEvent} one @param {MouseEvent} other */
function isClose(one, other) {
  return (
    other.timeStamp - one.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(other.clientX - one.clientX, other.clientY - one.clientY) < DOUBLE_TAP_PX
  );
}
