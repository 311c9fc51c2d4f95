/**
 * @typedef {{number: number, direction: string}} Label
 * @typedef {Label & {row: number, column: number, length: number, question: string, pattern?: string, solvedBy?: number, closed?: boolean, letterCount?: number}} Entry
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
function breaksOf(entry) {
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
 * Draws a board. Squares that touch with no entry through both get a bar.
 * @param {HTMLElement} grid
 * @param {Board} board
 * @param {Map<number, Mark>} [marks] by square
 */
export function drawGrid(grid, board, marks = new Map()) {
  const { width, entries } = board;
  const cells = board.cells.flat();
  const numbers = new Map(entries.map((entry) => [entry.row * width + entry.column, entry.number]));
  const circles = new Set(board.circles?.map(([row, column]) => row * width + column));
  /** @type {Map<string, string>} what lies between a square and the next of its entry */
  const joints = new Map();
  for (const entry of entries) {
    const breaks = breaksOf(entry);
    squaresOf(entry, width)
      .slice(0, -1)
      .forEach((square, i) => joints.set(entry.direction + square, breaks.get(i) ?? ""));
  }
  grid.dir = board.rtl ? "rtl" : "ltr";
  grid.style.setProperty("--columns", String(width));
  // Squares are kept and refilled, so that a tap that spans an update still lands.
  if (grid.children.length !== cells.length)
    grid.replaceChildren(...cells.map(() => document.createElement("div")));
  cells.forEach((cell, i) => {
    const square = /** @type {HTMLElement} */ (grid.children[i]);
    const letter = marks.get(i)?.letter ?? cell ?? "";
    const classes = {
      square: true,
      circled: circles.has(i),
      rebus: letter.length > 2,
      "bar-before": i % width > 0 && cells[i - 1] !== null && !joints.has(`across${i - 1}`),
      "bar-top": i >= width && cells[i - width] !== null && !joints.has(`down${i - width}`),
      "break-before": joints.get(`across${i - 1}`),
      "break-top": joints.get(`down${i - width}`),
    };
    const own = Object.entries(classes).flatMap(([name, applies]) => (applies ? [name] : []));
    square.className = cell === null ? "" : [...own, marks.get(i)?.classes].join(" ");
    if (square.textContent !== letter) square.textContent = letter;
    square.dataset.number = String(numbers.get(i) ?? "");
  });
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

/**
 * Sizes the squares so that the board fits a space, within limits. All are in pixels.
 * @param {HTMLElement} grid
 * @param {Board} board
 * @param {{width: number, height: number, least?: number, most: number}} space
 */
export function sizeGrid(grid, board, { width, height, least = 4, most }) {
  const margin = 6;
  const fitting = Math.min((width - margin) / board.width, (height - margin) / board.height);
  grid.style.setProperty("--side", `${Math.floor(Math.max(least, Math.min(most, fitting)))}px`);
}
