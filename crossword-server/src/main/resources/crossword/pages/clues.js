import { byId, field, make, say } from "./dom.js";
import { drawGrid, isOpen, lengthOf, squaresOf } from "./grid.js";

/** @typedef {import("./types.js").Entry} Entry */

/** The player's board and questions, and which entry is chosen. Buttons are kept across updates, and so is focus. */
export class Clues {
  /** @type {import("./types.js").Board | undefined} */
  board;
  /** @type {HTMLElement[]} */
  buttons = [];
  chosen = Number(sessionStorage.getItem("chosen"));

  constructor() {
    byId("grid").addEventListener("click", ({ target }) =>
      this.tap([...byId("grid").children].indexOf(/** @type {Element} */ (target))),
    );
  }

  entry() {
    return this.board?.entries[this.chosen];
  }

  /** @param {import("./types.js").Board} board */
  show(board) {
    /** @param {Entry[]} entries */
    const identity = (entries) => entries.map((entry) => entry.number + entry.direction).join();
    if (identity(board.entries) !== identity(this.board?.entries ?? [])) {
      this.buttons = board.entries.map((_, index) => {
        const button = make("button", "clue");
        button.onclick = () => this.choose(index);
        return button;
      });
      for (const direction of ["across", "down"]) {
        byId(direction).replaceChildren(
          ...this.buttons
            .filter((_, i) => board.entries[i].direction === direction)
            .map((button) => make("li", "", button)),
        );
      }
    }
    this.board = board;
    const entry = this.entry();
    if (!entry || !isOpen(entry)) {
      const later = board.entries.findIndex((each, i) => i > this.chosen && isOpen(each));
      this.chosen = later >= 0 ? later : Math.max(0, board.entries.findIndex(isOpen));
    }
    this.draw(board);
  }

  /**
   * A second tap on a crossing chooses the other entry.
   * @param {number} square
   */
  tap(square) {
    const { entries = [], width = 0 } = this.board ?? {};
    const through = entries.flatMap((entry, i) =>
      isOpen(entry) && squaresOf(entry, width).includes(square) ? [i] : [],
    );
    if (through.length > 0)
      this.choose(through[(through.indexOf(this.chosen) + 1) % through.length]);
  }

  /** @param {number} index */
  choose(index) {
    if (!this.board || !isOpen(this.board.entries[index])) return;
    this.chosen = index;
    this.draw(this.board);
    field("answer").focus({ preventScroll: true });
  }

  /** @param {import("./types.js").Board} board */
  draw(board) {
    sessionStorage.setItem("chosen", String(this.chosen));
    drawGrid(byId("grid"), board, this.entry());
    const cells = board.cells.flat();
    board.entries.forEach((entry, i) => {
      const letters = squaresOf(entry, board.width).map((square) => cells[square]);
      const known = letters.some(Boolean)
        ? letters.map((letter) => letter || "blank").join(", ")
        : "none";
      const text = `${entry.question} (${lengthOf(entry)})`;
      const button = this.buttons[i];
      const parts = [
        make("b", "", entry.number),
        make(
          "span",
          "spoken",
          ` ${entry.direction}, ${entry.letterCount ?? entry.length} letters: `,
        ),
        make("bdi", "", text),
        make("span", "spoken", ` Known letters: ${known}.`),
      ];
      if (button.textContent !== parts.map((part) => part.textContent).join(""))
        button.replaceChildren(...parts);
      button.setAttribute("aria-current", String(i === this.chosen));
      button.setAttribute("aria-disabled", String(!isOpen(entry)));
      if (i !== this.chosen) return;
      say("question", `${entry.number} ${entry.direction}: ${text}`);
      field("answer").dir = board.rtl ? "rtl" : "ltr";
      field("answer").placeholder = letters.map((letter) => letter || "_").join(" ");
    });
  }
}
