// What is selected on this screen alone: the chosen card, a hidden key, the step of a replay.

/** @import { Attempt, Campaign, Game, Move } from "../api/types.js" */
/** @import { Guestlist } from "../ui/guestlist.js" */
/** @import { Room } from "./room.js" */
import { explain, toast } from "../ui/notices.js";
import { withSeatNames } from "./wording.js";

const HIDE_KEY = "fieldoffice.hide-key";

export class Selection {
  /** The card that a second tap would guess or cover. @type {number | null} */
  chosen = null;
  /** The card that Tab leads to. */
  focused = 0;
  /** Why the clue being typed would be refused. */
  objection = "";
  /** @type {{step: number, game: Game} | null} */
  replay = null;
  /** For the members of an attempt's campaign. @type {{campaign: Campaign, attempt?: Attempt, waiting: Game[]} | null} */
  mission = null;
  /** What must be shown beside pictures. */
  credit = "";
  /** Whether the server deals the edition for adults. */
  adultsWelcome = false;
  /** The player chosen in the host's form. */
  managed = "";
  /** For those who can ask people in. @type {Guestlist | null} */
  guestlist = null;
  busy = false;

  /** @param {Room} room @param {boolean} isShared @param {() => void} draw */
  constructor(room, isShared, draw) {
    this.room = room;
    this.isShared = isShared;
    this.draw = draw;
  }

  /** The game on show, which during a replay is an earlier one. */
  get game() {
    return this.replay?.game ?? this.room.game;
  }

  /** What tapping a card does now. */
  get cardMove() {
    return /** @type {const} */ (["cover", "guess"]).find((type) => this.room.can(type));
  }

  get keyHidden() {
    return !this.room.isOver && sessionStorage.getItem(HIDE_KEY) === this.room.game.id;
  }

  toggleKey() {
    sessionStorage.setItem(HIDE_KEY, this.keyHidden ? "" : this.room.game.id);
    this.draw();
  }

  /** @param {number | null} card */
  choose(card) {
    this.chosen = card;
    this.draw();
  }

  confirm() {
    const { cardMove: type, chosen: card } = this;
    if (this.busy || !type || card === null) return;
    this.chosen = null;
    this.play({ type, card });
  }

  /** @param {Move} move */
  play(move) {
    return this.act(() => this.room.move(move));
  }

  /**
   * One request at a time, so that an impatient second tap does nothing.
   * @param {() => Promise<unknown>} request
   */
  async act(request) {
    if (this.busy) return;
    this.busy = true;
    this.draw();
    try {
      await request();
    } catch (error) {
      toast(withSeatNames(explain(error)));
    } finally {
      this.busy = false;
      this.draw();
    }
  }
}
