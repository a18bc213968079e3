// Who sits where and who is connected, and changing that.

/** @import { Seat, SeatedPlayer } from "../api/types.js" */
/** @import { Selection } from "./selection.js" */
import { h } from "../ui/dom.js";
import { button, form, select } from "../ui/forms.js";
import { go } from "../ui/router.js";
import { partyOf, SEATS } from "./wording.js";

/** @param {Selection} selection @param {SeatedPlayer} player */
export function nameplate({ room }, { id, name }) {
  const connected = room.connected.includes(id);
  const notes = [id === room.me && "you", id === room.game.host && "host", !connected && "away"];
  return h(
    "span",
    { class: "nameplate", "data-connected": connected },
    h("bdi", {}, name),
    " ",
    h("small", {}, notes.filter(Boolean).join(", ")),
  );
}

/** @param {Selection} selection */
export function roster(selection) {
  const { game } = selection.room;
  const players = game.seats.flatMap((seat) =>
    game.players.filter((player) => player.seat === seat),
  );
  return h(
    "section",
    { class: "panel", "aria-label": "Players" },
    h("h2", {}, "Players"),
    h(
      "ul",
      { class: "roster" },
      players.map((player) =>
        h(
          "li",
          { "data-party": partyOf(player.seat) },
          nameplate(selection, player),
          h("small", { class: "role" }, SEATS[player.seat]),
        ),
      ),
    ),
    !selection.room.isOver && roomOptions(selection),
  );
}

/** @param {Selection} selection */
export function roomOptions(selection) {
  const { room } = selection;
  const { game, isHost } = room;
  const seats = game.seats.map((seat) => [seat, SEATS[seat]]);
  const others = game.players.filter(({ id }) => id !== room.me);

  async function leave() {
    await room.remove("me");
    go("/");
  }

  /** @param {Record<string, string>} values */
  function manage({ player, deed }) {
    if (deed === "host") return room.handOver(player);
    if (deed === "remove") return room.remove(player);
    return room.sit(/** @type {Seat} */ (deed), player);
  }

  return h(
    "details",
    { open: game.status === "playing" && game.you.seat === "spectator" && !selection.isShared },
    h("summary", {}, "Seats and room"),
    h(
      "div",
      { class: "stack" },
      game.status === "playing" &&
        !selection.isShared &&
        form(
          ({ seat }) => room.sit(/** @type {Seat} */ (seat)),
          { class: "inline" },
          select("Your seat", "seat", seats, game.you.seat ?? ""),
          h("button", {}, "Sit"),
        ),
      isHost &&
        others.length > 0 &&
        form(
          manage,
          {},
          h(
            "div",
            { class: "pair" },
            select(
              "Player",
              "player",
              others.map(({ id, name }) => [id, name]),
            ),
            select("Becomes", "deed", [...seats, ["host", "The host"], ["remove", "Removed"]]),
          ),
          h("button", {}, "Apply"),
        ),
      h(
        "div",
        { class: "row" },
        game.status === "playing" && !selection.isShared && screenLink(selection),
        button("Leave", () => confirm("Leave this game?") && selection.act(leave)),
        isHost &&
          button(
            "End the game",
            () => confirm("End this game for everyone?") && selection.act(() => room.abandon()),
            { class: "danger" },
          ),
      ),
    ),
  );
}

/** @param {Selection} selection */
export function screenLink({ room }) {
  return h(
    "a",
    { class: "button", href: `/g/${room.game.code}/screen`, target: "_blank" },
    "Open a shared screen",
  );
}

/**
 * Lets a shared screen take taps, in an edition that has a seat for it.
 * @param {Selection} selection
 */
export function screenSeat(selection) {
  const { game, isOver } = selection.room;
  const offered =
    selection.isShared && !isOver && game.seats.includes("table") && game.you.seat !== "table";
  return (
    offered &&
    button("Guess on this screen", () => selection.act(() => selection.room.sit("table")), {
      class: "primary",
    })
  );
}
