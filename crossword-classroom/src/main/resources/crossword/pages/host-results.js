// The Results screen: the list of rounds, and the chosen one as pupils by words.
import { button, byId, list, make, onPress, say, showIf } from "./dom.js";
import { attempt, call, download } from "./host-api.js";
import { drawReport, tickedEntries } from "./host-report.js";
import { goTo } from "./host-screens.js";
import { LABELS, WORDS } from "./words.js";

/**
 * @typedef {import("./host-types.js").PastRound} PastRound
 * @typedef {import("./host-types.js").Change} Change
 */

/** @type {PastRound[]} */
let rounds = [];
/** What the room was like when the rounds were listed. */
let listedAt = "";
/** @type {string | undefined} The round that the host chose. Until then the newest is shown. */
let chosenKey;
/** @type {PastRound | undefined} */
let shown;

/** @type {(round: {classId: number, round: number}) => string} */
const keyOf = ({ classId, round }) => `${classId} ${round}`;

/** @type {(round: PastRound) => Record<string, string>} */
const queryOf = ({ classId, round }) => ({ class: String(classId), round: String(round) });

/** @param {Change} change */
export function wireResults(change) {
  for (const value of ["players", "guesses"])
    onPress(
      byId(value),
      () =>
        shown &&
        download(
          "results",
          { ...queryOf(shown), value },
          `${shown.className} ${WORDS.round(shown.round)} ${value}.csv`,
        ),
    );
  onPress(byId("follow-up"), async () => {
    if (
      shown &&
      (await change("follow-up", { ...queryOf(shown), value: tickedEntries().join(",") }))
    )
      goTo("prepare");
  });
}

/**
 * @param {import("./host-types.js").Room} room
 * @param {Change} change
 */
export async function refreshResults(room, change) {
  const now = JSON.stringify([
    keyOf(room),
    room.className,
    room.phase,
    room.people.length,
    room.removed,
  ]);
  if (now !== listedAt) rounds = await (await call("rounds")).json();
  listedAt = now;
  const chosen = () => rounds.find((round) => keyOf(round) === chosenKey) ?? rounds[0];
  const round = chosen();
  const isLatest = round && keyOf(round) === keyOf(room);
  drawRounds(round, change, () => attempt(() => refreshResults(room, change)));
  if (round && (isLatest || round !== shown)) {
    const report = await (await call("round", isLatest ? "" : queryOf(round))).json();
    if (round !== chosen()) return;
    say("report-title", WORDS.reportTitle(round));
    drawReport(report, keyOf(round));
  }
  shown = round;
  showIf({ report: round, "no-rounds": !round });
}

/**
 * @param {PastRound | undefined} current
 * @param {Change} change
 * @param {() => unknown} redraw
 */
function drawRounds(current, change, redraw) {
  const classes = [...new Set(rounds.map(({ classId }) => classId))].map((id) =>
    rounds
      .filter(({ classId }) => classId === id)
      .map((round) => ({ ...round, isCurrent: round === current })),
  );
  list("classes", classes, (own) => {
    const { classId, className } = own[0];
    const choices = own.map((round) => {
      const choice = button("", () => {
        chosenKey = keyOf(round);
        redraw();
      });
      choice.append(
        make("bdi", "", round.puzzle ?? LABELS.crossword),
        make("span", "quiet", WORDS.playedWhen(round)),
      );
      choice.setAttribute("aria-current", String(round.isCurrent));
      return make("li", "", choice);
    });
    /** @type {(value: string, text: string) => HTMLElement} */
    const sheet = (value, text) =>
      button(
        text,
        () => download("results", { class: String(classId), value }, `${className} ${value}.csv`),
        `${text}: ${className}`,
      );
    const erase = async () => {
      if (
        confirm(WORDS.reallyDeleteClass(className)) &&
        (await change("delete-class", String(classId)))
      )
        listedAt = "";
    };
    return make(
      "section",
      "class",
      make("h3", "", make("bdi", "", className)),
      make("ul", "choices", ...choices),
      make(
        "p",
        "buttons small",
        sheet("players", WORDS.allResults),
        sheet("guesses", WORDS.allGuesses),
        button(LABELS.delete, erase, `${LABELS.delete} ${className}`),
      ),
    );
  });
}
