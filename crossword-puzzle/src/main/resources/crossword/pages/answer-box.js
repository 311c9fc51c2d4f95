import { byId, field, list, make } from "./dom.js";
import { graphemes, overtype } from "./typing.js";

/** @type {Record<string, [number, number] | undefined>} rows, then columns */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** The <input> that takes the typing. While an input method composes a letter, it is left alone. */
export class AnswerBox {
  input = field("answer");

  /** @type {{before: string} | undefined} */
  composing;

  /**
   * @param {() => import("./drafts.js").Drafts | undefined} drafts
   * @param {() => void} changed
   */
  constructor(drafts, changed) {
    this.drafts = drafts;
    this.changed = changed;
    this.input.addEventListener("compositionstart", () => {
      this.composing = { before: this.input.value };
    });
    this.input.addEventListener("compositionend", () => {
      const before = this.composing?.before;
      this.composing = undefined;
      this.edited(before);
    });
    this.input.oninput = () => this.edited();
    this.input.onclick = this.input.onkeyup = () => this.edited();
    this.input.onkeydown = (event) => this.pressed(event);
  }

  /** @param {string} [before] the text before the edit, if the draft no longer has it */
  edited(before) {
    const drafts = this.drafts();
    if (!drafts) return;
    const now = { text: this.input.value, caret: this.input.selectionStart ?? 0 };
    drafts.draft = this.composing
      ? now
      : overtype(before ?? drafts.draft.text, now, drafts.entry.letterCount ?? drafts.entry.length);
    this.changed();
  }

  /** @param {KeyboardEvent} event */
  pressed(event) {
    const drafts = this.drafts();
    // Safari ends a composition before it reports the Enter that ended it, with this key code.
    if (!drafts || event.isComposing || event.keyCode === 229) return;
    const arrow = ARROWS[event.key];
    const next = drafts.next(event.shiftKey ? -1 : 1);
    if (arrow && !(event.shiftKey || event.ctrlKey || event.altKey || event.metaKey))
      drafts.arrow(arrow[0], drafts.board.rtl ? -arrow[1] : arrow[1]);
    else if (event.key === "Tab" && next !== undefined) drafts.choose(next);
    else if (event.key === "Escape") byId("guess").focus();
    else if (!(event.key === "Enter" && event.repeat)) return;
    event.preventDefault();
    this.changed();
  }

  /** @param {import("./drafts.js").Drafts} drafts */
  draw({ draft, board, known }) {
    const { input } = this;
    if (input.value !== draft.text) {
      // Setting the value ends a composition, but not every browser says so.
      this.composing = undefined;
      input.value = draft.text;
    }
    if (document.activeElement === input && !this.composing && input.selectionStart !== draft.caret)
      input.setSelectionRange(draft.caret, draft.caret);
    input.dir = board.rtl ? "rtl" : "ltr";
    input.placeholder = known.map((letter) => letter || "_").join(" ");
    list("keys", graphemes(board.keys ?? ""), (letter) => this.keyFor(letter));
  }

  /** @param {string} letter */
  keyFor(letter) {
    const key = make("button", "", letter);
    key.setAttribute("type", "button");
    key.onclick = () => {
      this.input.focus({ preventScroll: true });
      const caret = this.drafts()?.draft.caret ?? 0;
      this.composing = undefined;
      this.input.setRangeText(letter, caret, Math.max(caret, this.input.selectionEnd ?? 0), "end");
      this.edited();
    };
    return key;
  }
}
