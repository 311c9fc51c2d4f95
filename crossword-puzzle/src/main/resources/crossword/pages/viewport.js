import { byId } from "./dom.js";
import { sizeGrid } from "./grid.js";

/** Sides of a square, in pixels. A long entry may shrink to LEGIBLE to be seen whole. */
const LEGIBLE = 20;
const COMFORTABLE = 28;
const LARGEST = 56;

/** Under this height a phone's keyboard is open, and only the grid and the answer box stay. */
const CRAMPED = 520;

/**
 * Gives the grid the space that the keyboard and the answer box leave, and scrolls it so that the
 * chosen entry is in view, or at least its cursor.
 * @param {import("./grid.js").Board} board
 * @param {import("./grid.js").Entry} [chosen]
 */
export function fitToView(board, chosen) {
  const view = window.visualViewport;
  const visible = view ? view.height * view.scale : innerHeight;
  const scroller = byId("scroller");
  document.body.classList.toggle("cramped", chosen !== undefined && visible < CRAMPED);
  const above = chosen ? scroller.getBoundingClientRect().top + scrollY : 0;
  const height = Math.max(4 * LEGIBLE, visible - above - byId("move").offsetHeight - 10);
  const width = scroller.offsetWidth;
  const whole = chosen ? ((chosen.direction === "down" ? height : width) - 8) / chosen.length : 0;
  const least = chosen ? Math.max(LEGIBLE, Math.min(COMFORTABLE, whole)) : undefined;
  scroller.style.maxHeight = `${height}px`;
  sizeGrid(byId("grid"), board, { width, height, least, most: LARGEST });
  reveal(scroller, [...scroller.querySelectorAll(".lit")]);
  reveal(scroller, [...scroller.querySelectorAll(".cursor")]);
}

/**
 * Centres squares that are partly out of sight. Unlike `scrollIntoView`, it never moves the page.
 * @param {HTMLElement} scroller
 * @param {Element[]} squares
 */
function reveal(scroller, squares) {
  if (squares.length === 0) return;
  const view = scroller.getBoundingClientRect();
  const boxes = squares.map((square) => square.getBoundingClientRect());
  /**
   * @param {"left" | "top"} start
   * @param {"right" | "bottom"} end
   */
  const distance = (start, end) => {
    const first = Math.min(...boxes.map((box) => box[start]));
    const last = Math.max(...boxes.map((box) => box[end]));
    return first < view[start] || last > view[end]
      ? (first + last - view[start] - view[end]) / 2
      : 0;
  };
  scroller.scrollLeft += distance("left", "right");
  scroller.scrollTop += distance("top", "bottom");
}
