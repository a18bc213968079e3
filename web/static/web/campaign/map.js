// The server draws the map. This makes its cities into buttons, and map.css gives it our colours.

// The one place where markup is parsed. The server has escaped the campaign's name in it.
const asIs = { createHTML: (/** @type {string} */ markup) => markup };
/** @type {typeof asIs} */
const policy = Reflect.get(window, "trustedTypes")?.createPolicy("campaign-map", asIs) ?? asIs;

/** @param {string} markup @param {(city: string) => void} choose */
export function playableMap(markup, choose) {
  const map = new DOMParser().parseFromString(
    policy.createHTML(markup),
    "image/svg+xml",
  ).documentElement;
  map.setAttribute("role", "group");
  for (const city of cities(map)) {
    city.setAttribute("role", "button");
    city.tabIndex = 0;
    city.onclick = () => choose(city.dataset.city ?? "");
    city.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      choose(city.dataset.city ?? "");
    };
  }
  return map;
}

/** @param {Element} map @param {string} chosen @param {string[]} justOpened */
export function markMap(map, chosen, justOpened) {
  for (const city of cities(map)) {
    city.setAttribute("aria-pressed", String(city.dataset.city === chosen));
    city.classList.toggle("just-opened", justOpened.includes(city.dataset.city ?? ""));
  }
}

/** @param {Element} map @returns {NodeListOf<SVGGElement>} */
function cities(map) {
  return map.querySelectorAll("[data-city]");
}
