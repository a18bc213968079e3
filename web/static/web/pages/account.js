// A player's name, and the account that carries their games to another device.

/** @import { Player, Session } from "../api/types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Visit } from "../ui/router.js" */
import { player } from "../api/client.js";
import { notificationSwitch } from "../app/notifications.js";
import { turnPushOff } from "../app/push.js";
import { h } from "../ui/dom.js";
import { form, input, submit } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { go, reopen } from "../ui/router.js";

/** @param {Visit} visit */
export async function accountPage({ show }) {
  const me = await player.whoAmI();
  const draw = () => show("Account", account(me, draw));
  draw();
}

/** @param {Player | null} me @param {() => void} draw */
function account(me, draw) {
  return h(
    "div",
    { class: "narrow stack" },
    h("h1", {}, "Account"),
    me &&
      section(
        "Your name",
        "Other players see this.",
        form(
          rename,
          { class: "inline" },
          input("Name", "name", { value: me.name, required: true, maxlength: 40 }),
          submit("Rename"),
        ),
      ),
    me && notificationSwitch(draw),
    me && h("a", { class: "button", href: "/blocked" }, "Blocked players"),
    me &&
      !me.username &&
      section(
        "Keep your games",
        "As a guest, you exist only in this browser. An account takes your games and campaigns to any device.",
        form(register, {}, credentials("new-password"), submit("Create account")),
      ),
    me?.username
      ? section(
          "Signed in",
          `Your username is ${me.username}.`,
          form(signOut, {}, h("button", {}, "Sign out")),
        )
      : section(
          "Sign in",
          me && "Your games as a guest will not come along.",
          form(signIn, {}, credentials("current-password"), submit("Sign in")),
        ),
    me &&
      section(
        "Leave for good",
        "Your games go on for the others, without your name.",
        form(erase, {}, h("button", { class: "danger" }, "Delete me")),
      ),
  );
}

/** @param {string} title @param {string | null} note @param {Child} content */
function section(title, note, content) {
  return h(
    "section",
    { class: "panel stack", "aria-label": title },
    h("h2", {}, title),
    note && h("p", {}, note),
    content,
  );
}

/** @param {string} autocomplete */
function credentials(autocomplete) {
  return [
    input("Username", "username", {
      required: true,
      autocomplete: "username",
      autocapitalize: "none",
    }),
    input("Password", "password", { required: true, type: "password", autocomplete }),
  ];
}

/** @param {Record<string, string>} values */
async function rename({ name }) {
  const renamed = await player.send("PATCH", "/me", { name });
  player.session = player.session && { ...player.session, player: renamed };
  toast(`You are now ${renamed.name}.`);
}

/** @param {Record<string, string>} values */
async function register(values) {
  player.session = await player.post("/accounts", values);
  reopen();
}

/** @param {Record<string, string>} values */
async function signIn(values) {
  const session = await player.post("/sessions", values);
  await turnPushOff(); // they were the guest's
  goHomeAs(session);
}

async function signOut() {
  await turnPushOff();
  await player.send("DELETE", "/sessions/current");
  goHomeAs(null);
}

async function erase() {
  if (!confirm("Delete yourself from this server? This cannot be undone.")) return;
  await turnPushOff();
  await player.send("DELETE", "/me");
  goHomeAs(null);
}

/** @param {Session | null} session */
function goHomeAs(session) {
  player.session = session;
  go("/");
}
