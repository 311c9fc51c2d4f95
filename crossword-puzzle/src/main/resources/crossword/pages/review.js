import { keyOf, withBreaks } from "./grid.js";
import { graphemes } from "./typing.js";
import { html } from "./view.js";
import { WORDS } from "./words.js";

/** @typedef {import("./grid.js").Label & {answer: string, guesses: string[]}} WordToLearn */

/**
 * The words to learn: each question, what was typed for it, and the answer.
 * @param {{words: WordToLearn[], board: import("./grid.js").Board}} props
 */
export function Review({ words, board }) {
  const entries = new Map(board.entries.map((entry) => [keyOf(entry), entry]));
  // Words that they tried come first: those are the ones with something to correct.
  const rows = [...words]
    .sort((one, other) => Math.sign(other.guesses.length) - Math.sign(one.guesses.length))
    .map((word) => {
      const entry = entries.get(keyOf(word));
      if (!entry) return null;
      return html`<li>
        <bdi>${entry.question}</bdi>
        <bdi class="answer">${withBreaks(entry, graphemes(word.answer))}</bdi>
        <span class="quiet">${WORDS.youTyped(word.guesses)}</span>
      </li>`;
    });
  return html`<div id="review" class="review card">
    <h3 id="review-title">${WORDS.wordsToLearn(words.length)}</h3>
    <ul>${rows}</ul>
  </div>`;
}
