// Who can get into an account: its password and recovery code, its devices and its applications.

/** @import { Authorization, Device, Scope } from "../api/types.js" */
import { player } from "../api/client.js";
import { h } from "../ui/dom.js";
import { form, submit } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { reopen } from "../ui/router.js";
import { day, entry, password, section } from "./section.js";

/** @type {Record<Scope, string>} */
const SCOPES = {
  watch: "It can watch your games.",
  play: "It can play as you.",
  campaigns: "It can manage your campaigns.",
  packs: "It can manage your word packs.",
  profile: "It can see your username and record, and rename you.",
};

export function passwordChange() {
  /** @param {Record<string, string>} values */
  async function change(values) {
    await player.post("/me/password", values);
    toast("Your password is changed.");
    await reopen();
  }
  return section(
    "Password",
    "Changing it signs your other devices out, and ends your recovery code.",
    form(
      change,
      {},
      password("Current password", "current_password", "current"),
      password("New password", "new_password", "new"),
      submit("Change password"),
    ),
  );
}

/** @param {string | null} madeAt @param {string | null} code @param {(code: string) => void} show */
export function recoveryCode(madeAt, code, show) {
  if (code) {
    const advice = "Write it down and keep it safe. It is shown only now, and works once.";
    return section("Recovery code", advice, h("p", { class: "secret", role: "status" }, code));
  }
  return section(
    "Recovery code",
    madeAt
      ? `You made a code on ${day(madeAt)}. A new one replaces it.`
      : "You have no code yet. It is your way back in if you forget your password.",
    form(
      async (values) => show((await player.post("/me/recovery-code", values)).code),
      {},
      password("Password", "password", "current"),
      submit("Make a code"),
    ),
  );
}

/** @param {Device[]} all @param {() => unknown} reload */
export function devices(all, reload) {
  const others = all.filter((device) => !device.current);
  return section(
    "Devices",
    others.length
      ? "Besides this one, you are signed in on these."
      : "You are signed in only here.",
    others.map(({ id, created_at, used_at }) =>
      entry(
        [`Signed in on ${day(created_at)}, and last used on ${day(used_at)}.`],
        "Sign it out",
        () => player.send("DELETE", `/sessions/${id}`).finally(reload),
      ),
    ),
  );
}

/** @param {Authorization[]} allowed @param {() => unknown} reload */
export function applications(allowed, reload) {
  return section(
    "Applications",
    allowed.length ? null : "You have allowed no application.",
    allowed.map(({ application_id, name, scopes }) =>
      entry(
        [h("b", {}, name), ...scopes.map((scope) => h("p", { class: "hint" }, SCOPES[scope]))],
        "Withdraw",
        () => player.send("DELETE", `/me/authorizations/${application_id}`).finally(reload),
      ),
    ),
  );
}
