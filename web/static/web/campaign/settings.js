// Renaming a campaign, and leaving it.

/** @import { Campaign } from "../api/types.js" */
import { player } from "../api/client.js";
import { confirmed } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { form, input } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { go } from "../ui/router.js";

/** @param {Campaign} campaign @param {() => Promise<void>} refresh */
export function campaignSettings({ id, name, members }, refresh) {
  /** @param {Record<string, string>} values */
  async function rename(values) {
    await player.send("PATCH", `/campaigns/${id}`, { name: values.name });
    await refresh();
    toast("The campaign is renamed.");
  }

  async function leave() {
    const isLast = members.filter((member) => !member.bot).length === 1;
    const question = isLast
      ? `Leave ${name}? You are its last player, so its progress will be lost.`
      : `Leave ${name}? The others keep it, and its link lets you back in.`;
    if (!(await confirmed(question, "Leave the campaign"))) return;
    await player.send("DELETE", `/campaigns/${id}/members/me`);
    go("/", { replace: true });
  }

  return h(
    "details",
    { class: "panel" },
    h("summary", {}, "Rename or leave"),
    h(
      "div",
      { class: "stack" },
      form(
        rename,
        { class: "inline" },
        input("Campaign name", "name", { value: name, required: true, maxlength: 40 }),
        h("button", {}, "Rename"),
      ),
      form(leave, {}, h("button", { class: "danger" }, "Leave the campaign")),
    ),
  );
}
