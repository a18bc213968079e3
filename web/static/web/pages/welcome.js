// A newcomer gives a name, and goes on to the page that they asked for.

/** @import { Identity } from "../api/types.js" */
/** @import { Visit } from "../ui/router.js" */
import { forgetDestination, rememberDestination } from "../account/arriving.js";
import { player } from "../api/client.js";
import { h } from "../ui/dom.js";
import { form, input, submit } from "../ui/forms.js";
import { icon } from "../ui/icons.js";
import { reopen } from "../ui/router.js";

/** @type {[string, Identity | null][]} */
const SAMPLE = [
  ["Comet", "agent"],
  ["Rocket", "agent"],
  ["Harbour", "bystander"],
  ["Violin", null],
  ["Moon", "agent"],
  ["Needle", "assassin"],
];

/** @param {(visit: Visit) => Promise<void>} page */
export function named(page) {
  return async (/** @type {Visit} */ visit) => {
    if (await player.whoAmI()) {
      forgetDestination();
      return page(visit);
    }
    rememberDestination(location.pathname); // in case they sign in, and do not give a name
    visit.show("Welcome", welcome(visit.params.length > 0));
  };
}

/** @param {boolean} invited */
function welcome(invited) {
  return h(
    "div",
    { class: "welcome" },
    h(
      "div",
      { class: "stack" },
      h("h1", {}, invited ? "You are expected." : "Say one word. Mean three."),
      h(
        "p",
        { class: "lead" },
        "Lead your friends to the hidden agents with one-word clues, and keep them away from the assassin. For two players or a full room.",
      ),
      form(
        becomeGuest,
        { class: "inline" },
        input("Your name", "name", { required: true, maxlength: 40, autocomplete: "nickname" }),
        submit("Continue"),
      ),
      h(
        "p",
        { class: "hint" },
        "No account is needed. Have one? ",
        h("a", { href: "/account" }, "Sign in"),
        ".",
      ),
    ),
    h(
      "div",
      { class: "sample", "aria-hidden": true },
      h("p", { class: "clue" }, "Orbit", h("b", {}, "3")),
      SAMPLE.map(([word, identity]) =>
        h("span", { "data-identity": identity }, identity && icon(identity), word),
      ),
    ),
  );
}

/** @param {Record<string, string>} values */
async function becomeGuest({ name }) {
  await player.becomeGuest(name);
  reopen();
}
