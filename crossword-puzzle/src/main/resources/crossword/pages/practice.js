import { keyOf, lettersOf } from "./grid.js";
import { Marking } from "./marking.js";

/**
 * @typedef {import("./grid.js").Label} Label
 * @typedef {{language: string, accents: string, board: import("./grid.js").Board, answers: import("./marking.js").Answer[]}} Puzzle
 * @typedef {object} Work what has been done on one entry
 * @property {number} state
 * @property {number} hints counted up to 2, where they stop costing
 * @property {number} shown how many of its squares, from the first, hints have left in sight
 * @property {boolean} erred
 * @property {string[]} guesses
 */

const [OPEN, SOLVED, CLOSED] = [0, 1, 2];
const FULL_POINTS = 3;
const GUESSES_KEPT = 5;

/** The game of one pupil with no server, by the rules of a hosted one. It touches no page. */
export class Practice {
  /**
   * @param {Puzzle} puzzle
   * @param {string} [saved] from `save`
   */
  constructor(puzzle, saved = "") {
    this.puzzle = puzzle;
    this.marking = new Marking(puzzle.language, puzzle.accents);
    const [marks, ...typed] = saved.split("|");
    const fits = marks.length === 4 * puzzle.answers.length;
    /** @type {Work[]} */
    this.work = puzzle.answers.map((_, i) => {
      const [state, hints, shown, erred] = [0, 1, 2, 3].map((at) =>
        fits ? marks.charCodeAt(4 * i + at) - 48 : 0,
      );
      const guesses = fits && typed[i] ? typed[i].split(",").map(decodeURIComponent) : [];
      return { state, hints, shown, erred: erred === 1, guesses };
    });
  }

  /**
   * Writes four characters for each entry, and then the guesses if there is room for them.
   * @param {number} [most] characters
   */
  save(most = Infinity) {
    const marks = this.work
      .map(({ state, hints, shown, erred }) =>
        String.fromCharCode(...[state, hints, shown, Number(erred)].map((n) => 48 + n)),
      )
      .join("");
    const all = [marks, ...this.work.map(({ guesses }) => guesses.map(encodeURIComponent))].join(
      "|",
    );
    return all.length <= most ? all : marks;
  }

  /** @returns {import("./grid.js").Board} */
  get board() {
    const { board, answers } = this.puzzle;
    const cells = board.cells.map((row) => [...row]);
    const entries = board.entries.map((entry, i) => {
      const { state, shown } = this.work[i];
      const down = entry.direction === "down";
      answers[i].squares.slice(0, state === OPEN ? shown : undefined).forEach((letter, at) => {
        cells[entry.row + (down ? at : 0)][entry.column + (down ? 0 : at)] = letter;
      });
      return { ...entry, solvedBy: state === SOLVED ? 1 : undefined, closed: state === CLOSED };
    });
    return { ...board, cells, entries };
  }

  /** @param {Label} label */
  indexOf(label) {
    return this.puzzle.board.entries.findIndex((entry) => keyOf(entry) === keyOf(label));
  }

  /**
   * @param {Label} label
   * @param {string} answer
   * @returns {import("./solver.js").Verdict}
   */
  guess({ number, direction }, answer) {
    const index = this.indexOf({ number, direction });
    const [work, right] = [this.work[index], this.puzzle.answers[index]];
    const correct = this.marking.accepts(answer, right);
    work.guesses = [...new Set([...work.guesses, answer])].slice(-GUESSES_KEPT);
    if (correct) work.state = SOLVED;
    else work.erred = true;
    const marks = correct
      ? { points: FULL_POINTS - work.hints }
      : { near: this.marking.nearMiss(answer, right) };
    return { number, direction, answer, correct, ...marks };
  }

  /** @param {import("./grid.js").Entry} entry */
  hint(entry) {
    const work = this.work[this.indexOf(entry)];
    const known = lettersOf(entry, this.board);
    const closed = known.filter((letter) => !letter).length <= 1;
    work.hints = Math.min(FULL_POINTS - 1, work.hints + 1);
    work.shown = known.indexOf("") + 1;
    if (closed) work.state = CLOSED;
    return { letters: lettersOf(entry, this.board), closed };
  }

  /** Gives up the entries that are still open. */
  finish() {
    for (const work of this.work) if (work.state === OPEN) work.state = CLOSED;
  }

  get over() {
    return this.work.every(({ state }) => state !== OPEN);
  }

  get points() {
    return this.work.reduce(
      (sum, { state, hints }) => sum + (state === SOLVED ? FULL_POINTS - hints : 0),
      0,
    );
  }

  get mostPoints() {
    return FULL_POINTS * this.work.length;
  }

  get percent() {
    return Math.round((100 * this.points) / this.mostPoints);
  }

  /** @returns {import("./review.js").WordToLearn[]} */
  get wordsToLearn() {
    return this.work.flatMap(({ state, hints, erred, guesses }, i) => {
      const { number, direction } = this.puzzle.board.entries[i];
      const answer = this.puzzle.answers[i].squares.join("");
      return state === SOLVED && !hints && !erred ? [] : [{ number, direction, answer, guesses }];
    });
  }
}
