// A dealt game, from the first clue to the replay.

/** @import { Desk } from "./desk.js" */
import { h } from "../ui/dom.js";
import { board } from "./board.js";
import { mainControls, minorControls } from "./controls.js";
import { endControls, resultBanner } from "./ending.js";
import { clueHistory, toHintAt } from "./notebook.js";
import { roster, screenSeat } from "./players.js";
import { scoreboard, turnBanner } from "./scoreboard.js";
import { gameTitle, SEATS } from "./wording.js";

/** @param {Desk} desk */
export function table(desk) {
  const { room, game } = desk;
  const { code, you } = room.game;
  return h(
    "div",
    {
      class: "table",
      key: "table",
      "data-shared": desk.isShared,
      "data-real-cards": game.options.blank_cards,
    },
    h(
      "div",
      { class: "standing" },
      h(
        "div",
        { class: "title" },
        h("h1", {}, gameTitle(game)),
        h(
          "p",
          { class: "hint" },
          desk.isShared ? "Shared screen" : SEATS[you.seat ?? "spectator"],
          code && " · ",
          code && h("span", { class: "code" }, code),
        ),
      ),
      game.cards.length > 0 && scoreboard(game),
    ),
    h(
      "div",
      { class: "play" },
      room.isOver ? resultBanner(desk) : turnBanner(room),
      game.cards.length > 0 && board(desk),
      room.isOver ? endControls(desk) : mainControls(desk),
      desk.credit && h("p", { class: "credit" }, desk.credit),
    ),
    h(
      "div",
      { class: "notebook" },
      !room.isOver && minorControls(desk),
      screenSeat(desk),
      toHintAt(desk),
      clueHistory(desk),
      roster(desk),
    ),
  );
}
