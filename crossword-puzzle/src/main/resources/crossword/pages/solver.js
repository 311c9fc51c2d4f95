import { AnswerBox } from "./answer-box.js";
import { drawClues } from "./clues.js";
import { byId, onPress, say } from "./dom.js";
import { Drafts } from "./drafts.js";
import { drawGrid, isOpen, keyOf, lettersOf, solversMarks, squaresOf } from "./grid.js";
import { SOLVER_MARKUP } from "./solver-markup.js";
import { alike, guessOf, inSquares } from "./typing.js";
import { fitToView } from "./viewport.js";
import { WORDS } from "./words.js";

/**
 * @typedef {import("./grid.js").Board} Board
 * @typedef {import("./grid.js").Entry} Entry
 * @typedef {import("./grid.js").Label & {answer: string, correct: boolean, points?: number, near?: string}} Verdict
 * @typedef {object} Game what the solver plays in
 * @property {(entry: Entry, answer?: string) => void} move a guess, or with no answer a hint
 * @property {(seat: number) => string} colourOf
 * @property {(saved: import("./drafts.js").SavedDrafts) => void} save
 */

const ANIMATION_MS = 700;

/** Where one person solves a board: the grid, the answer box and the questions. It knows no server. */
export class Solver {
  /** @type {Drafts | undefined} */
  drafts;
  /** @type {import("./drafts.js").SavedDrafts | undefined} */
  restored;
  /** @type {Set<string>} Wrong guesses, each after its entry's key. */
  tried = new Set();
  /** @type {{key: string, kind: string} | undefined} The entry whose verdict is being acted out. */
  animated;
  finished = false;

  /**
   * @param {HTMLElement} container
   * @param {Game} game
   */
  constructor(container, game) {
    container.innerHTML = SOLVER_MARKUP;
    this.game = game;
    this.box = new AnswerBox(
      () => this.drafts,
      () => this.draw(),
    );
    const grid = byId("grid");
    grid.onclick = ({ target }) =>
      this.navigate((drafts) =>
        drafts.tap([...grid.children].indexOf(/** @type {Element} */ (target))),
      );
    byId("previous").onclick = () => this.navigate((drafts) => drafts.chooseNext(-1));
    byId("next").onclick = () => this.navigate((drafts) => drafts.chooseNext(1));
    // A phone's keyboard would close if these took the focus.
    for (const id of ["grid", "keys", "previous", "next", "guess", "hint"])
      byId(id).onmousedown = (event) => event.preventDefault();
    byId("move").onsubmit = (event) => {
      event.preventDefault();
      this.guess();
    };
    onPress(byId("hint"), () => this.hint());
    (window.visualViewport ?? window).addEventListener("resize", () => {
      this.draw();
      if (document.activeElement === this.box.input) scrollTo(0, 0);
    });
  }

  /**
   * Forgets the last game.
   * @param {import("./drafts.js").SavedDrafts} [restored] what was typed in the next before a reload
   */
  reset(restored) {
    this.drafts = this.animated = undefined;
    this.restored = restored;
    this.tried.clear();
    this.finished = false;
    this.tell("");
    this.box.input.value = "";
    const empty = { width: 0, height: 0, cells: [], entries: [] };
    drawGrid(byId("grid"), empty);
    drawClues(empty, undefined, () => {});
    for (const id of ["question", "about", "spoken"]) say(id, "");
  }

  /**
   * @param {Board} board
   * @returns {Entry | undefined} the chosen entry, if it was finished while they typed its answer
   */
  show(board) {
    const first = !this.drafts;
    this.drafts ??= new Drafts(board, this.restored);
    const interrupted = this.drafts.update(board);
    say("about", [board.title, board.credit, board.note].filter(Boolean).join(" · "));
    this.draw();
    if (first && !matchMedia("(pointer: coarse)").matches) this.navigate(() => {});
    return interrupted ? this.drafts.entry : undefined;
  }

  finish() {
    this.finished = true;
    this.draw();
  }

  /** @param {(drafts: Drafts) => void} change */
  navigate(change) {
    if (!this.drafts || this.finished) return;
    change(this.drafts);
    this.box.input.focus({ preventScroll: true });
    this.draw();
    scrollTo(0, 0);
  }

  guess() {
    if (!this.drafts) return;
    const { entry, draft, known } = this.drafts;
    if (!isOpen(entry)) return this.navigate((drafts) => drafts.chooseNext(1));
    const answer = entry.letterCount
      ? draft.text.replace(/_/g, "").trim()
      : guessOf(draft.text, known);
    if (answer === "") return draft.text ? this.tell(WORDS.fillEverySquare) : undefined;
    if (this.tried.has(`${keyOf(entry)} ${answer}`))
      return this.tell(WORDS.triedAlready(answer), "near");
    this.game.move(entry, answer);
  }

  hint() {
    if (!this.drafts || !isOpen(this.drafts.entry)) return;
    const { entry, known } = this.drafts;
    const closes = known.filter((letter) => !letter).length <= 1;
    if (!closes || confirm(WORDS.closingHint(entry))) this.game.move(entry);
  }

  /**
   * Shows the verdict on the player's own guess. The text stays if it was close, or has been changed.
   * @param {Verdict} verdict
   */
  judged(verdict) {
    const entry = this.entryAt(verdict);
    if (!this.drafts || !entry) return;
    const { text } = this.drafts.of(entry);
    const guessed = [text.trim(), guessOf(text, lettersOf(entry, this.drafts.board))];
    if (verdict.correct || (!verdict.near && guessed.includes(verdict.answer)))
      this.drafts.clear(entry);
    if (!verdict.correct) this.tried.add(`${keyOf(entry)} ${verdict.answer}`);
    const kind = verdict.correct ? "right" : verdict.near ? "near" : "wrong";
    this.tell(WORDS.verdict(verdict, entry), kind);
    const animated = (this.animated = { key: keyOf(entry), kind });
    setTimeout(() => {
      if (this.animated !== animated) return;
      this.animated = undefined;
      this.draw();
    }, ANIMATION_MS);
    this.draw();
  }

  /**
   * Says what the player's own hint showed. Call it before showing the board that has it.
   * @param {import("./grid.js").Label} label
   * @param {string[]} letters
   * @param {boolean} closed
   */
  hinted(label, letters, closed) {
    const entry = this.entryAt(label);
    if (!this.drafts || !entry) return;
    const before = lettersOf(entry, this.drafts.board);
    const at = letters.findIndex((letter, i) => letter && !before[i]);
    if (closed) this.drafts.clear(entry);
    this.tell(
      closed ? WORDS.closedByHint(entry, letters.join("")) : WORDS.hinted(at + 1, letters[at]),
    );
  }

  /** @param {import("./grid.js").Label} label */
  entryAt(label) {
    return this.drafts?.board.entries.find((entry) => keyOf(entry) === keyOf(label));
  }

  /**
   * @param {string} text
   * @param {string} [kind] right, near or wrong
   */
  tell(text, kind = "") {
    say("verdict", text);
    byId("verdict").className = kind;
  }

  draw() {
    const { drafts } = this;
    if (!drafts) return;
    const chosen = this.finished ? undefined : drafts.entry;
    byId("move").hidden = this.finished;
    drawGrid(byId("grid"), drafts.board, this.marks(drafts));
    drawClues(drafts.board, chosen, (index) => this.navigate(() => drafts.choose(index)));
    if (chosen) {
      const question = isOpen(chosen) ? WORDS.asked(chosen) : WORDS.finishedEntry(chosen);
      if (byId("question").textContent !== question)
        say("spoken", `${question} ${WORDS.knownLetters(drafts.known)}`);
      say("question", question);
      this.box.draw(drafts);
    }
    fitToView(drafts.board, chosen);
    this.game.save(drafts.saved);
  }

  /** @param {Drafts} drafts */
  marks(drafts) {
    const { board, entry: chosen } = drafts;
    const marks = solversMarks(board, this.game.colourOf);
    // The chosen entry comes last, so that its letters lie over those of the others.
    const typedIn = board.entries.filter((entry) => entry !== chosen && drafts.of(entry).text);
    for (const entry of this.finished || !isOpen(chosen) ? [] : [...typedIn, chosen]) {
      const known = lettersOf(entry, board);
      const typed = inSquares(drafts.of(entry).text, known);
      squaresOf(entry, board.width).forEach((square, i) => {
        if (entry !== chosen && (known[i] || !typed[i])) return;
        const clashes = known[i] && typed[i] && !alike(known[i], typed[i]);
        const classes = [
          entry === chosen && "lit",
          square === drafts.cursor && "cursor",
          clashes ? "clash" : !known[i] && "pencil",
        ];
        marks.set(square, {
          classes: classes.filter(Boolean).join(" "),
          letter: known[i] && !clashes ? known[i] : typed[i].toUpperCase(),
        });
      });
    }
    const animated = board.entries.find((entry) => keyOf(entry) === this.animated?.key);
    for (const square of animated ? squaresOf(animated, board.width) : []) {
      const mark = marks.get(square);
      marks.set(square, { ...mark, classes: `${mark?.classes ?? ""} was-${this.animated?.kind}` });
    }
    return marks;
  }
}
