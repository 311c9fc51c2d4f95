/**
 * @typedef {{number: number, direction: string}} Label
 * @typedef {Label & {row: number, column: number, length: number, question: string, pattern?: string, solvedBy?: number, closed?: boolean, letterCount?: number, otherLengths?: number[]}} Entry
 * @typedef {{title?: string, credit?: string, note?: string, width: number, height: number, cells: (string | null)[][], entries: Entry[], rtl?: boolean, circles?: number[][], keys?: string}} Board
 * @typedef {{classes?: string, letter?: string}} Mark what to add to a square, or to show in it
 */

/**
 * Returns an entry's squares, numbered in reading order.
 * @param {Entry} entry
 * @param {number} width
 */
export function squaresOf(entry, width) {
  const step = entry.direction === "across" ? 1 : width;
  return Array.from(
    { length: entry.length },
    (_, i) => entry.row * width + entry.column + i * step,
  );
}

/**
 * Returns an entry's letters, with "" for each that is hidden.
 * @param {Entry} entry
 * @param {Board} board
 */
export function lettersOf(entry, { cells, width }) {
  return squaresOf(entry, width).map((at) => cells[Math.floor(at / width)][at % width] ?? "");
}

/** @param {Label} label */
export function keyOf({ number, direction }) {
  return `${number} ${direction}`;
}

/** @param {Entry} entry */
export function isOpen(entry) {
  return !entry.solvedBy && !entry.closed;
}

/**
 * Returns where the words of a phrase end: for "3,4-2", a space after square 2 and a hyphen after 6.
 * @param {Entry} entry
 */
export function breaksOf(entry) {
  const parts = entry.letterCount ? [] : (entry.pattern?.match(/\d+[,-]/g) ?? []);
  let end = -1;
  return new Map(parts.map((part) => [(end += parseInt(part)), part.endsWith("-") ? "-" : " "]));
}

/**
 * Returns a finished entry's answer, with its spaces and hyphens.
 * @param {Entry} entry
 * @param {string[]} letters
 */
export function withBreaks(entry, letters) {
  const breaks = breaksOf(entry);
  return letters.map((letter, i) => letter + (breaks.get(i) ?? "")).join("");
}

/**
 * Returns marks that give each solved entry its solver's colour.
 * @param {Board} board
 * @param {(seat: number) => string} colourOf
 * @returns {Map<number, Mark>}
 */
export function solversMarks(board, colourOf) {
  const marks = new Map();
  for (const entry of board.entries) {
    if (!entry.solvedBy) continue;
    const mark = { classes: `solved ${colourOf(entry.solvedBy)}` };
    for (const square of squaresOf(entry, board.width)) marks.set(square, mark);
  }
  return marks;
}
