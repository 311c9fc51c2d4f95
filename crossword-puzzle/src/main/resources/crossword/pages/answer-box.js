import { isOpen, keyOf, lettersOf } from "./grid.js";
import {
  arrow,
  choose,
  chooseNext,
  chosenOf,
  composed,
  draftOf,
  guessed,
  nextOpen,
  typed,
} from "./solving.js";
import { graphemes } from "./typing.js";
import { button, byId, fieldOf, html, When } from "./view.js";
import { LABELS, WORDS } from "./words.js";

/** @type {Record<string, [number, number] | undefined>} rows, then columns */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {(box: HTMLInputElement) => import("./typing.js").Draft} */
const draftIn = ({ value, selectionStart, selectionEnd }) => ({
  text: value,
  caret: selectionStart ?? 0,
  end: selectionEnd ?? 0,
});

/**
 * A phone's keyboard would close if a button or the grid took the focus.
 * @param {Event} event
 */
export const keepFocus = (event) => event.target !== byId("answer") && event.preventDefault();

export const focusBox = () => byId("answer")?.focus({ preventScroll: true });

/**
 * The chosen question, the <input> that takes the typing, and the verdict.
 * @param {import("./solver.js").SolverProps} props
 */
export function AnswerBox({ solving, update, move, hints = true, waiting = false, notice = "" }) {
  const { board, said } = solving;
  const entry = chosenOf(solving);
  const known = lettersOf(entry, board);
  const { text, caret, end = caret } = draftOf(solving);

  /** @param {Event} event */
  function guess(event) {
    event.preventDefault();
    const outcome = guessed(solving);
    if (typeof outcome === "string") move(entry, outcome);
    else update(() => outcome);
  }
  function hint() {
    const closes = known.filter((letter) => !letter).length <= 1;
    if (isOpen(entry) && (!closes || confirm(WORDS.closingHint(entry)))) move(entry);
  }
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    // Safari ends a composition before it reports the Enter that ended it, with this key code.
    if (event.isComposing || event.keyCode === 229) return;
    const step = ARROWS[event.key];
    const next = nextOpen(solving, event.shiftKey ? -1 : 1);
    if (step && !(event.shiftKey || event.ctrlKey || event.altKey || event.metaKey))
      update((now) => arrow(now, step[0], board.rtl ? -step[1] : step[1]));
    else if (event.key === "Tab" && next !== undefined) update((now) => choose(now, next));
    else if (event.key === "Escape") byId("guess").focus();
    else if (!(event.key === "Enter" && event.repeat)) return;
    event.preventDefault();
  }
  /** @param {string} letter */
  function insert(letter) {
    const box = {
      text: text.slice(0, caret) + letter + text.slice(end),
      caret: caret + letter.length,
    };
    focusBox();
    update((now) => typed({ ...now, composing: undefined }, box));
  }
  function placeCaret() {
    const box = byId("answer");
    const moved = box.selectionStart !== caret || box.selectionEnd !== end;
    if (moved && document.activeElement === box && !solving.composing)
      box.setSelectionRange(caret, end);
  }
  /** @type {(change: typeof typed) => (event: Event) => void} */
  const taking = (change) => (event) => update((now) => change(now, draftIn(fieldOf(event))));
  const box = {
    value: text,
    dir: board.rtl ? "rtl" : "ltr",
    placeholder: known.map((letter) => letter || "_").join(" "),
    maxLength: 200,
    autoComplete: "off",
    autoCorrect: "off",
    autoCapitalize: "none",
    spellCheck: "false",
    enterKeyHint: "send",
    onKeyDown,
    onInput: taking(typed),
    onKeyUp: taking(typed),
    onClick: taking((now, draft) => ({ ...now, drafts: { ...now.drafts, [keyOf(entry)]: draft } })),
    onFocus: placeCaret,
    oncompositionstart: () => update((now) => ({ ...now, composing: draftOf(now) })),
    oncompositionend: taking(composed),
  };
  /** @type {(sign: string, step: 1 | -1, label: string) => unknown} */
  const turner = (sign, step, label) =>
    button(sign, () => {}, {
      tabIndex: -1,
      "aria-label": label,
      onClick: () => (focusBox(), update((now) => chooseNext(now, step))),
    });
  // No choice takes the focus, or a second Enter would send one unread.
  const choices = said?.choices?.map((answer, i) =>
    button(answer, () => (focusBox(), move(entry, answer)), { id: `choice-${i}` }),
  );
  return html`<form id="move" onSubmit=${guess}>
    <div class="asking" onMouseDown=${keepFocus}>
      ${turner("‹", -1, LABELS.previous)}
      <label id="question" for="answer">${WORDS.asked(entry)}</label>
      ${turner("›", 1, LABELS.next)}
    </div>
    <div class="answering" onMouseDown=${keepFocus}>
      <input id="answer" aria-describedby="help" ...${box} />
      <button id="guess" class="primary" aria-disabled=${waiting}>${LABELS.guess}</button>
      ${hints && button(LABELS.hint, hint, { id: "hint", "aria-disabled": waiting })}
    </div>
    <div id="keys" role="group" aria-label=${LABELS.accentKeys} onMouseDown=${keepFocus}>
      ${graphemes(board.keys ?? "").map((letter) => button(letter, () => {}, { onClick: () => insert(letter) }))}
    </div>
    <p id="verdict" role="status" tabindex="-1" class=${said?.kind}>${said?.text ?? notice}${choices && html`<br />`}${choices}</p>
    ${choices && html`<${When} run=${() => byId("verdict").focus({ preventScroll: true })} />`}
    <${When} changes=${`${keyOf(entry)} ${caret} ${end} ${text}`} run=${placeCaret} />
  </form>`;
}
