/**
 * @typedef {{number: number, direction: string, row: number, column: number, length: number, question: string, pattern?: string, solvedBy?: number, closed?: boolean, letterCount?: number}} Entry
 * @typedef {{title?: string, credit?: string, note?: string, width: number, height: number, cells: (string | null)[][], entries: Entry[], rtl?: boolean, circles?: number[][]}} Board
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

/** @param {Entry} entry */
export function isOpen(entry) {
  return !entry.solvedBy && !entry.closed;
}

/**
 * Returns an answer's length as it stands after its question.
 * @param {Entry} entry
 */
export function lengthOf(entry) {
  return entry.letterCount
    ? `${entry.letterCount} letters in ${entry.length} squares`
    : (entry.pattern ?? String(entry.length));
}

/**
 * Draws a board. Squares that touch with no entry through both get a bar.
 * @param {HTMLElement} grid
 * @param {Board} board
 * @param {Entry} [chosen]
 */
export function drawGrid(grid, board, chosen) {
  const { width, height, entries } = board;
  const cells = board.cells.flat();
  const numbers = new Map(entries.map((entry) => [entry.row * width + entry.column, entry.number]));
  const joined = new Set(
    entries.flatMap((entry) =>
      squaresOf(entry, width)
        .slice(0, -1)
        .map((square) => entry.direction + square),
    ),
  );
  const lit = new Set(chosen ? squaresOf(chosen, width) : []);
  const circles = new Set(board.circles?.map(([row, column]) => row * width + column));
  grid.dir = board.rtl ? "rtl" : "ltr";
  grid.style.setProperty("--columns", String(width));
  grid.style.setProperty("--rows", String(height));
  // Squares are kept and refilled, so that a tap that spans an update still lands.
  if (grid.children.length !== cells.length)
    grid.replaceChildren(...cells.map(() => document.createElement("div")));
  cells.forEach((cell, i) => {
    const square = /** @type {HTMLElement} */ (grid.children[i]);
    square.className = cell === null ? "" : "square";
    square.textContent = cell;
    square.dataset.number = String(numbers.get(i) ?? "");
    if (cell === null) return;
    square.classList.toggle("lit", lit.has(i));
    square.classList.toggle("circled", circles.has(i));
    square.classList.toggle("rebus", cell.length > 2);
    square.classList.toggle(
      "bar-before",
      i % width > 0 && cells[i - 1] !== null && !joined.has(`across${i - 1}`),
    );
    square.classList.toggle(
      "bar-top",
      i >= width && cells[i - width] !== null && !joined.has(`down${i - width}`),
    );
  });
}
