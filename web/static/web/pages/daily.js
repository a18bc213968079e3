// Today's mission: beginning it, one's result, and the leaderboard.

/** @import { Daily, DailyResult, Leaderboard } from "../api/types.js" */
/** @import { Visit } from "../ui/router.js" */
import { player } from "../api/client.js";
import { tokens } from "../game/scoreboard.js";
import { dailyLanguage, streakLine } from "../strangers/daily.js";
import { h } from "../ui/dom.js";
import { button, form, select, submit } from "../ui/forms.js";
import { LANGUAGES, t, tc } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { go, reopen } from "../ui/router.js";
import { clock } from "../ui/time.js";

const PAGE = 20;

/** @param {Visit} visit */
export async function dailyPage({ show }) {
  const language = dailyLanguage();
  /** @type {[Daily, Leaderboard]} */
  const [daily, board] = await Promise.all([
    player.get(`/daily?language=${language}`),
    player.get(`/daily/leaderboard?language=${language}&limit=${PAGE}`),
  ]);

  async function showMore() {
    if (!board.next) return;
    /** @type {Leaderboard} */
    const more = await player.nextPage(board.next);
    Object.assign(board, { results: [...board.results, ...more.results], next: more.next });
    draw();
  }

  function draw() {
    const isListed = board.results.some((each) => each.player === board.you?.player);
    const rows = board.you && !isListed ? [...board.results, board.you] : board.results;
    show(
      t("Daily mission"),
      h(
        "div",
        { class: "narrow stack" },
        h("h1", {}, t("Daily mission")),
        mission(daily),
        board.partners.length > 0 && results(t("Your partners"), board.partners),
        rows.length > 0
          ? results(t("Leaderboard"), rows)
          : h("p", { class: "hint" }, t("Nobody is on today's leaderboard yet.")),
        board.next && form(showMore, {}, h("button", {}, t("Show more"))),
      ),
    );
  }

  draw();
}

/** @param {Daily} daily */
function mission(daily) {
  const { game, language, share } = daily;

  /** @param {{target: HTMLSelectElement}} event */
  function onchange({ target }) {
    dailyLanguage(target.value);
    reopen();
  }

  async function begin() {
    go(`/g/${(await player.post("/daily/attempts", { language })).id}`);
  }

  return h(
    "section",
    { class: "panel stack", "aria-label": t("Today") },
    h("div", { onchange }, select(t("Language"), "language", Object.entries(LANGUAGES), language)),
    !game && tokens(daily),
    !game &&
      h(
        "p",
        {},
        t(
          "Everyone plays the same board with the same bot. You have one attempt, and the clock runs from the deal.",
        ),
      ),
    share && h("pre", { class: "share" }, share),
    h("p", {}, streakLine(daily)),
    !game &&
      !daily.ranked &&
      h("a", { href: "/account" }, t("Only accounts are ranked. Create one before you begin.")),
    game
      ? h(
          "div",
          { class: "row" },
          share &&
            button(tc("share a result", "Share"), () => shareText(share), { class: "primary" }),
          h(
            "a",
            { class: share ? "button" : "button primary", href: `/g/${game}` },
            share ? t("See your game") : t("Go on playing"),
          ),
        )
      : form(begin, {}, submit(t("Begin the mission"))),
  );
}

/** @param {string} result */
async function shareText(result) {
  const text = `${result}\n${location.origin}/daily`;
  try {
    if (navigator.share) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    toast(t("Your result is copied."));
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!wasCancelled) toast(t("Select your result and copy it."));
  }
}

/** @param {string} title @param {DailyResult[]} rows */
function results(title, rows) {
  const headings = [
    t("Rank"),
    t("Player"),
    t("Agents"),
    t("Score"),
    tc("how long a game took", "Time"),
  ];
  return h(
    "section",
    { class: "panel stack", "aria-label": title },
    h("h2", {}, title),
    h(
      "table",
      { class: "results" },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          headings.map((heading) => h("th", { scope: "col" }, heading)),
        ),
      ),
      h("tbody", {}, rows.map(resultRow)),
    ),
  );
}

/** @param {DailyResult} result */
function resultRow({ rank, player: id, name, agents_found, score, seconds }) {
  const cells = [
    rank ?? "–",
    h("bdi", {}, name),
    agents_found,
    score ?? "–",
    clock(Math.floor(seconds)),
  ];
  return h(
    "tr",
    { key: id, "aria-current": id === player.session?.player.id },
    cells.map((cell) => h("td", {}, cell)),
  );
}
