import { breaksOf, squaresOf } from "./grid.js";
import { classes, html } from "./view.js";

const MARGIN = 6;

/**
 * Draws a board as large as its parent's width and `height` allow, with squares from `least` to
 * `most` pixels wide. Squares that touch with no entry through both get a bar.
 * @param {object} props
 * @param {import("./grid.js").Board} props.board
 * @param {Map<number, import("./grid.js").Mark>} [props.marks] by square
 * @param {number} [props.height] by default, the parent's
 * @param {number} [props.least]
 * @param {number} props.most
 * @param {(square: number) => void} [props.tapped]
 */
export function Grid({ board, marks, height, least = 4, most, tapped }) {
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
  const squares = cells.map((cell, i) => {
    if (cell === null) return html`<div></div>`;
    const letter = marks?.get(i)?.letter ?? cell;
    const look = classes(
      "square",
      circles.has(i) && "circled",
      letter.replace(/\p{M}/gu, "").length > 2 && "rebus",
      i % width > 0 && cells[i - 1] !== null && !joints.has(`across${i - 1}`) && "bar-before",
      i >= width && cells[i - width] !== null && !joints.has(`down${i - width}`) && "bar-top",
      joints.get(`across${i - 1}`) && "break-before",
      joints.get(`down${i - width}`) && "break-top",
      marks?.get(i)?.classes,
    );
    const onClick = tapped && (() => tapped(i));
    return html`<div class=${look} data-number=${numbers.get(i)} onClick=${onClick}>${letter}</div>`;
  });
  /** @param {HTMLElement | null} grid */
  function fit(grid) {
    if (!grid?.parentElement) return;
    const { offsetWidth, offsetHeight } = grid.parentElement;
    const side = Math.min(
      (offsetWidth - MARGIN) / width,
      ((height ?? offsetHeight) - MARGIN) / board.height,
      most,
    );
    grid.style.setProperty("--side", `${Math.floor(Math.max(least, side))}px`);
  }
  const props = { dir: board.rtl ? "rtl" : "ltr", style: { "--columns": width }, ref: fit };
  return html`<div id="grid" class="grid" ...${props}>${squares}</div>`;
}
