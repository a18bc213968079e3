// Before the deal: inviting people, and taking seats.

/** @import { Game, Seat } from "../api/types.js" */
/** @import { Desk } from "./desk.js" */
import { h } from "../ui/dom.js";
import { button } from "../ui/forms.js";
import { invitation } from "../ui/invitation.js";
import { nameplate, roomOptions, screenLink, screenSeat } from "./players.js";
import { tokens } from "./scoreboard.js";
import { count, duration, gameTitle, nameOf, partyOf, SEATS } from "./wording.js";

/** @param {string} title @param {Desk} desk */
function invite(title, { room: { game }, mission }) {
  // Only a campaign's members may take a side, so the link to an attempt joins the campaign too.
  const code = mission?.campaign.code;
  return code
    ? invitation(title, code, `/c/${code}/${game.code}`)
    : invitation(title, game.code ?? "", `/g/${game.code}`);
}

/** @param {Desk} desk */
export function lobby(desk) {
  const { room } = desk;
  const { game } = room;
  return h(
    "div",
    { class: "lobby", key: "lobby", "data-shared": desk.isShared },
    h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "row" },
        h("h1", {}, gameTitle(game)),
        !game.series && h("span", { class: "tag code" }, game.code),
      ),
      game.bank && tokens(game.bank),
      h("p", { class: "hint" }, terms(game)),
      h(
        "div",
        { class: "seats" },
        game.seats.map((each) => seat(desk, each)),
      ),
      h(
        "div",
        { class: "row deal" },
        room.isHost
          ? button("Deal the cards", () => desk.act(() => room.start()), {
              class: "primary",
              "aria-disabled": desk.busy,
            })
          : h("p", {}, `${nameOf(game, game.host)} deals when everyone is seated.`),
        desk.isShared ? screenSeat(desk) : screenLink(desk),
      ),
      roomOptions(desk),
    ),
    invite(desk.isShared ? "Scan to join" : "Invite your friends", desk),
  );
}

/** @param {Desk} desk @param {Seat} name */
function seat(desk, name) {
  const { room } = desk;
  const sitting = room.game.players.filter((player) => player.seat === name);
  const offered = room.game.you.seat !== name && !desk.isShared;
  return h(
    "section",
    { class: "seat", "data-party": partyOf(name), "aria-label": SEATS[name] },
    h("h2", {}, SEATS[name]),
    sitting.length
      ? h(
          "ul",
          {},
          sitting.map((player) => h("li", {}, nameplate(desk, player))),
        )
      : h("p", { class: "hint" }, "Nobody yet"),
    offered &&
      button("Sit here", () => desk.act(() => room.sit(name)), {
        "aria-label": `Sit here: ${SEATS[name]}`,
      }),
  );
}

/** @param {Game} game */
function terms({ bank, options, has_password }) {
  return [
    bank
      ? `${count(bank.turns, "turn")} and ${count(bank.mistakes, "mistake")}. Each side needs a player.`
      : "A team needs a spymaster, and someone to guess.",
    options.clue_seconds && `${duration(options.clue_seconds)} for a clue.`,
    options.guess_seconds && `${duration(options.guess_seconds)} to guess.`,
    options.blank_cards && "Bring your own cards.",
    has_password && "The room has a password.",
  ]
    .filter(Boolean)
    .join(" ");
}
