// The game of one pupil with no server, by the rules of a hosted one.
import { lettersOf } from "./grid.js";
import { Marking } from "./marking.js";
import { begin, hinted, judged, withBoard } from "./solving.js";

/**
 * @typedef {{language: string, accents: string, board: import("./grid.js").Board, answers: import("./marking.js").Answer[]}} Puzzle
 * @typedef {object} Work what has been done on one entry
 * @property {number} state
 * @property {number} hints counted up to 2, where they stop costing
 * @property {number} shown how many of its squares, from the first, hints have left in sight
 * @property {boolean} erred
 * @property {string[]} guesses
 * @typedef {{puzzle: Puzzle, work: Work[], solving: import("./solving.js").Solving}} Practice
 */

const [OPEN, SOLVED, CLOSED] = [0, 1, 2];
const FULL_POINTS = 3;
const GUESSES_KEPT = 5;

/** @type {(puzzle: Puzzle, saved?: string, typing?: import("./solving.js").Typing) => Practice} */
export function resume(puzzle, saved = "", typing = undefined) {
  const [marks, ...typed] = saved.split("|");
  const fits = marks.length === 4 * puzzle.answers.length;
  const work = puzzle.answers.map((_, i) => {
    const [state, hints, shown, erred] = [0, 1, 2, 3].map((at) =>
      fits ? marks.charCodeAt(4 * i + at) - 48 : 0,
    );
    const guesses = fits && typed[i] ? typed[i].split(",").map(decodeURIComponent) : [];
    return { state, hints, shown, erred: erred === 1, guesses };
  });
  return { puzzle, work, solving: begin(boardOf(puzzle, work), typing) };
}

/**
 * Writes four characters for each entry, and then the guesses if there is room for them.
 * @type {(practice: Practice, mostCharacters?: number) => string}
 */
export function saved({ work }, most = Infinity) {
  const marks = work
    .flatMap(({ state, hints, shown, erred }) => [state, hints, shown, Number(erred)])
    .map((number) => String.fromCharCode(48 + number))
    .join("");
  const all = [marks, ...work.map(({ guesses }) => guesses.map(encodeURIComponent))].join("|");
  return all.length <= most ? all : marks;
}

/** @type {(puzzle: Puzzle, work: Work[]) => import("./grid.js").Board} */
function boardOf({ board, answers }, work) {
  const cells = board.cells.map((row) => [...row]);
  const entries = board.entries.map((entry, i) => {
    const { state, shown } = work[i];
    const down = entry.direction === "down";
    answers[i].squares.slice(0, state === OPEN ? shown : undefined).forEach((letter, at) => {
      cells[entry.row + (down ? at : 0)][entry.column + (down ? 0 : at)] = letter;
    });
    return { ...entry, solvedBy: state === SOLVED ? 1 : undefined, closed: state === CLOSED };
  });
  return { ...board, cells, entries };
}

/**
 * Plays a guess for the chosen entry, or with no answer a hint.
 * @type {(practice: Practice, answer?: string) => Practice}
 */
export function played({ puzzle, work: before, solving }, answer) {
  const entry = solving.board.entries[solving.chosen];
  const work = before.map((each) => ({ ...each }));
  const own = work[solving.chosen];
  let next;
  if (answer) {
    const right = puzzle.answers[solving.chosen];
    const marking = new Marking(puzzle.language, puzzle.accents);
    const correct = marking.accepts(answer, right);
    own.guesses = [...new Set([...own.guesses, answer])].slice(-GUESSES_KEPT);
    if (correct) own.state = SOLVED;
    else own.erred = true;
    const near = correct ? undefined : marking.nearMiss(answer, right);
    next = judged(
      solving,
      { ...entry, answer, correct, near, points: FULL_POINTS - own.hints },
      true,
    );
  } else {
    const known = lettersOf(entry, solving.board);
    const closed = known.filter((letter) => !letter).length <= 1;
    own.hints = Math.min(FULL_POINTS - 1, own.hints + 1);
    own.shown = known.indexOf("") + 1;
    if (closed) own.state = CLOSED;
    next = hinted(solving, { ...entry, closed, letters: lettersOf(entry, boardOf(puzzle, work)) });
  }
  return { puzzle, work, solving: withBoard(next, boardOf(puzzle, work), () => "") };
}

/**
 * Gives up the entries that are still open.
 * @type {(practice: Practice) => Practice}
 */
export function givenUp({ puzzle, work: before }) {
  const work = before.map((each) => (each.state === OPEN ? { ...each, state: CLOSED } : each));
  return { puzzle, work, solving: begin(boardOf(puzzle, work)) };
}

/** @param {Practice} practice */
export function resultOf({ puzzle, work }) {
  const solved = work.filter(({ state }) => state === SOLVED);
  const points = solved.reduce((sum, { hints }) => sum + FULL_POINTS - hints, 0);
  const most = FULL_POINTS * work.length;
  const toLearn = work.flatMap(({ state, hints, erred, guesses }, i) => {
    const word = {
      ...puzzle.board.entries[i],
      answer: puzzle.answers[i].squares.join(""),
      guesses,
    };
    return state === SOLVED && !hints && !erred ? [] : [word];
  });
  const over = work.every(({ state }) => state !== OPEN);
  return { over, points, most, percent: Math.round((100 * points) / most), toLearn };
}
