// Keeping a hurried finger from hitting what it did not aim at.

const CONTROLS = "button, a, summary";
const DOUBLE_TAP_MS = 350;
const SLOW_DOUBLE_TAP_MS = 1000;
const DOUBLE_TAP_PX = 30;
/** A finger that lands now set out this long ago. */
const REACTION_MS = 400;
const LINGER_MS = 500;
// A press whose end the page never hears of, as on a menu, must not hold the page for good.
const LONGEST_PRESS_MS = 3000;

/** Where the controls were, until each recent change. @type {{until: number, places: [string, DOMRect][]}[]} */
let layouts = [];
let isTouch = false;
let pressedAt = 0;
let stillUntil = 0;
/** @type {MouseEvent | undefined} */
let lastClick;

export function watchFingers() {
  addEventListener("pointerdown", ({ pointerType, timeStamp }) => {
    isTouch = pointerType === "touch";
    pressedAt = timeStamp;
    stillUntil = performance.now() + LONGEST_PRESS_MS;
  });
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => {
      stillUntil = performance.now() + LINGER_MS;
    });
  }
  addEventListener("click", dropStrayTap, { capture: true });
}

/** Resolves once no finger is on the page, so that news may rearrange it. */
export async function fingersLifted() {
  while (performance.now() < stillUntil) await new Promise((resolve) => setTimeout(resolve, 50));
}

/** Called before the page changes, so that a tap can be held to what its finger was aimed at. */
export function rememberLayout() {
  const until = performance.now();
  const surface = document.querySelector("dialog[open]") ?? document;
  /** @type {[string, DOMRect][]} */
  const places = [...surface.querySelectorAll(CONTROLS)]
    .filter((control) => !control.matches("details:not([open]) > :not(summary) *"))
    .map((control) => [purpose(control), control.getBoundingClientRect()]);
  layouts = [...layouts.filter((old) => until - old.until < LONGEST_PRESS_MS), { until, places }];
}

/** @param {MouseEvent} event */
function dropStrayTap(event) {
  if (event.detail === 0 || !(event.target instanceof Element)) return; // the keyboard's
  const earlier = isTouch && lastClick && isNear(lastClick, event) ? lastClick : undefined;
  lastClick = event;
  const control = event.target.closest(CONTROLS);
  if (!control) return;
  const gap = event.timeStamp - (earlier?.timeStamp ?? Number.NEGATIVE_INFINITY);
  // Not every phone counts taps in `detail`.
  const isRepeat = (event.detail > 1 || gap < DOUBLE_TAP_MS) && !control.closest("[data-repeats]");
  const aimedAt = Math.min(
    pressedAt - REACTION_MS,
    event.timeStamp - (gap < SLOW_DOUBLE_TAP_MS ? gap : 0),
  );
  if (isRepeat || (isTouch && tookAnothersPlace(control, event, aimedAt))) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/** @param {Element} control @param {MouseEvent} tap @param {number} since */
function tookAnothersPlace(control, { clientX: x, clientY: y }, since) {
  return layouts.some(({ until, places }) => {
    // Of controls that overlap, the last in the document lies on top.
    const there = places.findLast(
      ([, box]) => x > box.left && x < box.right && y > box.top && y < box.bottom,
    );
    return until >= since && there !== undefined && there[0] !== purpose(control);
  });
}

/**
 * Elements are reused, so a control is known by what it does. One whose label changes while its
 * purpose stays has a `value`.
 * @param {Element} control
 */
function purpose(control) {
  const named = ["href", "value", "aria-label"].map((name) => control.getAttribute(name));
  return named.find((name) => name !== null) ?? control.textContent ?? "";
}

/** @param {MouseEvent} one @param {MouseEvent} other */
function isNear(one, other) {
  return Math.hypot(other.clientX - one.clientX, other.clientY - one.clientY) < DOUBLE_TAP_PX;
}
