// What follows any sign-in: the offer to merge the guest who was here, then the page that was wanted.

/** @import { Session } from "../api/types.js" */
import { Client, isProblem, player } from "../api/client.js";
import { turnPushOff } from "../app/push.js";
import { confirmed } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { button, form, submit } from "../ui/forms.js";
import { t } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { go, reopen } from "../ui/router.js";
import { section } from "./section.js";

const DESTINATION = "fieldoffice.destination";
// Kept until the offer is answered, so that closing the tab strands nobody.
const formerGuest = new Client("fieldoffice.former-guest");

/** @param {string} path Where to go once signed in. */
export function rememberDestination(path) {
  sessionStorage.setItem(DESTINATION, path);
}

export function forgetDestination() {
  sessionStorage.removeItem(DESTINATION);
}

/** @param {Session} session @param {boolean} wasGuest */
export async function arrive(session, wasGuest) {
  const before = player.session;
  const isSame = before?.player.id === session.player.id;
  if (isSame)
    await player.send("DELETE", "/sessions/current").catch(() => {}); // its successor is here
  else await turnPushOff(); // they were the last player's
  if (wasGuest && !isSame) formerGuest.session = before;
  player.session = session;
  scrollTo(0, 0); // where the offer is
  if (formerGuest.session || (isSame && !sessionStorage.getItem(DESTINATION))) reopen();
  else goOn();
}

export async function signOut() {
  await turnPushOff();
  await player.send("DELETE", "/sessions/current");
  leave();
}

export function leave() {
  player.session = formerGuest.session = null;
  go("/");
}

export function mergeOffer() {
  const guest = formerGuest.session;
  if (!guest) return null;
  return section(
    t("Your games as a guest"),
    t(
      "You played in this browser as {name}. Those games, campaigns and word packs can join this account.",
      { name: guest.player.name },
    ),
    form(
      () => merge(guest),
      {},
      h("div", { class: "row" }, submit(t("Bring them along")), button(t("Leave them"), decline)),
    ),
  );
}

/** @param {Session} guest */
async function merge(guest) {
  try {
    await player.post("/me/merge", { guest_token: guest.token });
    toast(t("Your games have come along."));
  } catch (error) {
    if (!isProblem(error, "invalid_request")) throw error;
    toast(t("That guest is no longer there.")); // another tab has merged them
  }
  formerGuest.session = null;
  goOn();
}

async function decline() {
  const question = t(
    "Leave your games as a guest behind? You will not be able to open them again.",
  );
  if (!(await confirmed(question, t("Leave them")))) return;
  formerGuest.session = null;
  goOn();
}

function goOn() {
  const path = sessionStorage.getItem(DESTINATION) ?? "/";
  forgetDestination();
  if (path.startsWith("/oauth/")) location.assign(path);
  else go(path);
}
