import { isOpen, keyOf, lettersOf, squaresOf } from "./grid.js";
import { cursorOf, withCursorAt } from "./typing.js";

/**
 * @typedef {import("./grid.js").Board} Board
 * @typedef {import("./grid.js").Entry} Entry
 * @typedef {{chosen: number, drafts: Record<string, import("./typing.js").Draft>}} SavedDrafts
 */

/** Which entry is chosen, and what has been typed for each. It touches no page. */
export class Drafts {
  /**
   * @param {Board} board
   * @param {SavedDrafts} [saved]
   */
  constructor(board, saved = { chosen: 0, drafts: {} }) {
    this.board = board;
    this.saved = saved;
    if (!this.entry || !isOpen(this.entry)) this.chooseNext(1);
  }

  get entry() {
    return this.board.entries[this.saved.chosen];
  }

  get known() {
    return lettersOf(this.entry, this.board);
  }

  get draft() {
    return this.of(this.entry);
  }

  /** Nothing can be typed for an entry that is finished. */
  set draft(draft) {
    if (isOpen(this.entry)) this.saved.drafts[keyOf(this.entry)] = draft;
  }

  /** The square of the board that the cursor is in. */
  get cursor() {
    return squaresOf(this.entry, this.board.width)[cursorOf(this.draft, this.known)];
  }

  /** @param {import("./grid.js").Label} label */
  of(label) {
    return this.saved.drafts[keyOf(label)] ?? { text: "", caret: 0 };
  }

  /** @param {import("./grid.js").Label} label */
  clear(label) {
    delete this.saved.drafts[keyOf(label)];
  }

  /**
   * Takes a newer board. If the chosen entry was finished under the player's fingers, it stays
   * chosen, or the rest of their word would land in the next one.
   * @param {Board} board
   * @returns {boolean} whether that happened
   */
  update(board) {
    const wasOpen = isOpen(this.entry);
    this.board = board;
    const justFinished = wasOpen && !isOpen(this.entry);
    const interrupted = justFinished && this.draft.text !== "";
    board.entries.filter((entry) => !isOpen(entry)).forEach((entry) => this.clear(entry));
    if (justFinished && !interrupted) this.chooseNext(1);
    return interrupted;
  }

  /** @param {number} index */
  choose(index) {
    if (isOpen(this.board.entries[index])) this.saved.chosen = index;
  }

  /**
   * Returns the index of the next open entry, or with -1 of the one before, if there is one.
   * @param {1 | -1} step
   */
  next(step) {
    const beyond = this.openIndexes().filter((i) => (i - this.saved.chosen) * step > 0);
    return step > 0 ? beyond.shift() : beyond.pop();
  }

  /**
   * Goes round to the other end if need be.
   * @param {1 | -1} step
   */
  chooseNext(step) {
    const open = this.openIndexes();
    this.saved.chosen = this.next(step) ?? (step > 0 ? open.shift() : open.pop()) ?? 0;
  }

  openIndexes() {
    return this.board.entries.flatMap((entry, i) => (isOpen(entry) ? [i] : []));
  }

  /**
   * A tap on the cursor chooses the entry that crosses there.
   * @param {number} square
   */
  tap(square) {
    const { direction } = this.entry;
    const other = direction === "across" ? "down" : "across";
    const again = isOpen(this.entry) && square === this.cursor;
    const starting = this.through(square).find(
      (entry) => squaresOf(entry, this.board.width)[0] === square,
    );
    const inChosen = this.through(square).includes(this.entry);
    this.goTo(square, again ? other : inChosen ? direction : (starting?.direction ?? direction));
  }

  /**
   * An arrow across the chosen entry turns into the one that crosses it. Otherwise it goes to the
   * nearest square of an open entry that way.
   * @param {number} rows -1, 0 or 1
   * @param {number} columns -1, 0 or 1
   */
  arrow(rows, columns) {
    const { width, height } = this.board;
    const direction = rows ? "down" : "across";
    const from = this.cursor;
    if (
      direction !== this.entry.direction &&
      this.through(from).some((entry) => entry.direction === direction)
    )
      return this.goTo(from, direction);
    let [row, column] = [Math.floor(from / width) + rows, (from % width) + columns];
    for (
      ;
      row >= 0 && row < height && column >= 0 && column < width;
      row += rows, column += columns
    ) {
      if (this.through(row * width + column).length > 0)
        return this.goTo(row * width + column, direction);
    }
  }

  /** @param {number} square */
  through(square) {
    return this.board.entries.filter(
      (entry) => isOpen(entry) && squaresOf(entry, this.board.width).includes(square),
    );
  }

  /**
   * @param {number} square
   * @param {string} direction preferred
   */
  goTo(square, direction) {
    const entries = this.through(square);
    const entry = entries.find((each) => each.direction === direction) ?? entries[0];
    if (!entry) return;
    this.saved.chosen = this.board.entries.indexOf(entry);
    const index = squaresOf(entry, this.board.width).indexOf(square);
    this.draft = withCursorAt(this.draft.text, this.known, index);
  }
}
