import { readFileSync } from "node:fs";

/** @import { Board, Entry } from "./frames.mjs" */

/**
 * @typedef {Omit<Entry, "solvedBy"> & { answer: string }} PuzzleEntry
 * @typedef {{ width: number, height: number, cells: (string | null)[][],
 *   entries: PuzzleEntry[] }} Puzzle
 */

/**
 * @param {string} file
 * @returns {Puzzle}
 */
export function loadPuzzle(file) {
  return JSON.parse(readFileSync(file, "utf8"));
}

/**
 * Whatever is sent is public, so the frame is built only from the fields that may be seen.
 * @param {Puzzle} puzzle
 * @param {Map<PuzzleEntry, number>} solvers The number of the player who solved each entry.
 * @returns {Board}
 */
export function boardFrame(puzzle, solvers) {
  /** @type {Board["cells"]} */
  const cells = puzzle.cells.map((row) => row.map((cell) => (cell === null ? null : "")));
  for (const entry of solvers.keys()) {
    for (let step = 0; step < entry.length; step++) {
      const row = entry.row + (entry.direction === "down" ? step : 0);
      const column = entry.column + (entry.direction === "across" ? step : 0);
      cells[row][column] = puzzle.cells[row][column];
    }
  }
  const entries = puzzle.entries.map((entry) => ({
    number: entry.number,
    direction: entry.direction,
    row: entry.row,
    column: entry.column,
    length: entry.length,
    question: entry.question,
    solvedBy: solvers.get(entry),
  }));
  return { type: "BOARD", width: puzzle.width, height: puzzle.height, cells, entries };
}
