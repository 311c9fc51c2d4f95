import { list, make, say } from "./dom.js";
import { keyOf, withBreaks } from "./grid.js";
import { graphemes } from "./typing.js";
import { WORDS } from "./words.js";

/** @typedef {import("./grid.js").Label & {answer: string, guesses: string[]}} WordToLearn */

/**
 * Draws the words to learn: each question, what was typed for it, and the answer.
 * @param {WordToLearn[]} words
 * @param {import("./grid.js").Board} board
 */
export function drawReview(words, board) {
  say("review-title", WORDS.wordsToLearn(words.length));
  const entries = new Map(board.entries.map((entry) => [keyOf(entry), entry]));
  const rows = words.flatMap(({ answer, guesses, ...label }) => {
    const entry = entries.get(keyOf(label));
    return entry
      ? [{ question: entry.question, answer: withBreaks(entry, graphemes(answer)), guesses }]
      : [];
  });
  // Words that they tried come first: those are the ones with something to correct.
  rows.sort((one, other) => Math.sign(other.guesses.length) - Math.sign(one.guesses.length));
  list("review-words", rows, ({ question, answer, guesses }) =>
    make(
      "li",
      "",
      make("bdi", "", question),
      make("bdi", "answer", answer),
      make("span", "quiet", WORDS.youTyped(guesses)),
    ),
  );
}
