// This browser's subscription to the player's notifications.

import { Problem, player } from "../api/client.js";
import { t } from "../ui/language.js";

const SUBSCRIPTIONS = "/me/push-subscriptions";
// Holds the id of the player who turned them on, since another may sign in here later.
const SLOT = "fieldoffice.notified";

// The policy gives the one address, whatever it is asked for.
const fixed = { createScriptURL: (/** @type {string} */ _) => "/service-worker.js" };
/** @type {typeof fixed} */
const policy = Reflect.get(window, "trustedTypes")?.createPolicy("service-worker", fixed) ?? fixed;

/** @returns {"unsupported" | "blocked" | "on" | "off"} */
export function pushState() {
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window))
    return "unsupported";
  if (Notification.permission === "denied") return "blocked";
  const isWanted = localStorage.getItem(SLOT) === player.session?.player.id;
  return isWanted && Notification.permission === "granted" ? "on" : "off";
}

/** Asks the player nothing. A browser may have renewed its subscription since the last visit. */
export async function startWorker() {
  try {
    await navigator.serviceWorker?.register(policy.createScriptURL(""));
    if (pushState() === "on") await subscribe();
  } catch (error) {
    console.warn("Notifications could not be set up:", error); // the games work without them
  }
}

/** Browsers allow the question only in answer to a tap. */
export async function turnPushOn() {
  if ((await Notification.requestPermission()) !== "granted")
    throw new Problem("forbidden", t("The browser did not allow notifications."));
  try {
    await subscribe();
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    throw new Problem("unavailable", t("This browser could not reach its notification service."));
  }
  localStorage.setItem(SLOT, player.session?.player.id ?? "");
}

export async function turnPushOff() {
  localStorage.removeItem(SLOT);
  const registration = await navigator.serviceWorker?.getRegistration();
  const subscription = await registration?.pushManager?.getSubscription();
  if (!subscription) return;
  await subscription.unsubscribe();
  if (player.session) await player.send("DELETE", SUBSCRIPTIONS, subscription.toJSON());
}

async function subscribe() {
  const { pushManager } = await navigator.serviceWorker.register(policy.createScriptURL(""));
  await navigator.serviceWorker.ready;
  const { key } = await player.get("/push-key");
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await pushManager.subscribe(options).catch(async (error) => {
    if (error.name !== "InvalidStateError") throw error;
    // The one that it holds was made for a key that the server no longer has.
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
  await player.post(SUBSCRIPTIONS, subscription.toJSON());
}
