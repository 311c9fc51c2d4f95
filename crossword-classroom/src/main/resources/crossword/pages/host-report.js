import { byId, field, list, make, say } from "./dom.js";
import { LABELS, WORDS } from "./words.js";

/** @type {Record<string, string>} */
const SIGNS = {
  FIRST_TRY: "✓",
  AFTER_ERRORS: "~",
  HINTED: "?",
  MISSED: "✗",
  BY_ANOTHER: "–",
  OPEN: "",
};

/** @type {Map<number, boolean>} The ticks that the host has changed, by entry. */
const changedTicks = new Map();
let roundShown = "";

/** @param {string} result */
const classOf = (result) => `sign ${result.toLowerCase().replace("_", "-")}`;

/** Returns the entries that a follow-up puzzle is to have. */
export function tickedEntries() {
  return [...byId("report-rows").querySelectorAll("input")]
    .filter(({ checked }) => checked)
    .map(({ value }) => value);
}

/**
 * Draws a round with a row for each word and a column for each pupil.
 * @param {import("./host-types.js").RoundReport} report
 * @param {string} round names it
 */
export function drawReport({ words, pupils }, round) {
  if (round !== roundShown) changedTicks.clear();
  roundShown = round;
  list(
    "legend",
    Object.keys(SIGNS).filter((result) => SIGNS[result]),
    (result) => make("li", "", make("b", classOf(result), SIGNS[result]), WORDS.results[result]),
  );
  const headings = [LABELS.answer, LABELS.commonMistakes, ...pupils.map(({ name }) => name)];
  list("pupils", headings, (text, i) => make("th", i < 2 ? "" : "pupil", make("bdi", "", text)));
  const rows = words.map((word, i) => ({
    ...word,
    round,
    results: pupils.map(({ results }) => results[i]),
  }));
  list("report-rows", rows, ({ entry, answer, question, weak, spellings, results }) =>
    make(
      "tr",
      "",
      make(
        "th",
        "",
        make(
          "label",
          "tick",
          tick(entry, weak > 0),
          make("span", "", make("bdi", "", answer), make("bdi", "quiet", question)),
        ),
      ),
      make("td", "spellings", WORDS.spellings(spellings)),
      ...results.map((result, i) => {
        const cell = make("td", classOf(result), SIGNS[result]);
        cell.title = `${pupils[i].name}: ${WORDS.results[result]}`;
        cell.setAttribute("aria-label", WORDS.results[result]);
        return cell;
      }),
    ),
  );
  countTicks();
}

/**
 * @param {number} entry
 * @param {boolean} suggested
 */
function tick(entry, suggested) {
  const box = Object.assign(document.createElement("input"), {
    type: "checkbox",
    value: String(entry),
  });
  box.checked = changedTicks.get(entry) ?? suggested;
  box.onchange = () => {
    changedTicks.set(entry, box.checked);
    countTicks();
  };
  return box;
}

function countTicks() {
  const count = tickedEntries().length;
  say("follow-up", WORDS.followUp(count));
  field("follow-up").disabled = count === 0;
}
