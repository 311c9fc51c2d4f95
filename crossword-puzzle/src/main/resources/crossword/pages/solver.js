// Where one person solves a board: the grid, the answer box and the questions. It knows no server.
import { AnswerBox, focusBox, keepFocus } from "./answer-box.js";
import { isOpen, lettersOf, solversMarks } from "./grid.js";
import { Grid } from "./grid-view.js";
import { isCramped } from "./screen.js";
import { choose, chosenOf, draftOf, marksOf, tap } from "./solving.js";
import { byId, html, When } from "./view.js";
import { LABELS, WORDS } from "./words.js";

/**
 * @typedef {object} SolverProps
 * @property {import("./solving.js").Solving} solving
 * @property {import("./view.js").Update<import("./solving.js").Solving>} update
 * @property {(entry: import("./grid.js").Entry, answer?: string) => void} move a guess, or with no answer a hint
 * @property {(seat: number) => string} colourOf
 * @property {import("./screen.js").Screen} screen
 * @property {boolean} finished
 * @property {boolean} [hints]
 * @property {boolean} [waiting] whether they must wait before they move
 * @property {string} [notice] stands in the verdict's place while there is none
 */

/** In pixels: the limits of a square's side, and the height that the rest of the page may need. */
const LEGIBLE = 20;
const LARGEST = 56;
const AROUND_THE_GRID = 310;

/** @param {SolverProps} props */
export function Solver(props) {
  const { solving, update, colourOf, screen, finished } = props;
  const { board } = solving;
  const entry = chosenOf(solving);
  const marks = finished ? solversMarks(board, colourOf) : marksOf(solving, colourOf);
  /** @type {typeof update} */
  const navigate = (change) => void (finished || (focusBox(), update(change)));

  /**
   * The grid gets what the question and the keyboard leave, and scrolls within that.
   * @param {HTMLElement | null} stage
   */
  function fit(stage) {
    if (!stage) return;
    const above = finished ? 0 : stage.getBoundingClientRect().top + scrollY;
    stage.style.maxHeight = `${screen.height - above - 8}px`;
  }
  /** @param {string} direction */
  const clues = (direction) =>
    board.entries.map((each, i) => {
      if (each.direction !== direction) return null;
      const onClick = () => isOpen(each) && (navigate((now) => choose(now, i)), scrollTo(0, 0));
      const state = { "aria-current": !finished && each === entry, "aria-disabled": !isOpen(each) };
      return html`<li>
        <button type="button" class="clue" onClick=${onClick} ...${state}>
          <b>${each.number}</b><span class="spoken">${WORDS.spokenBeforeQuestion(each)}</span>
          <bdi>${WORDS.question(each)}</bdi>
          <span class="spoken">${" " + WORDS.knownLetters(lettersOf(each, board))}</span>
        </button>
      </li>`;
    });
  const height = Math.max(screen.full - AROUND_THE_GRID, screen.full / 2);
  const tapped = (/** @type {number} */ square) => navigate((now) => tap(now, square));
  const grid = { board, marks, height, least: LEGIBLE, most: LARGEST, tapped };
  const spoken = `${WORDS.asked(entry)} ${WORDS.knownLetters(lettersOf(entry, board))}`;
  const about = [board.title, board.credit, board.note].filter(Boolean).join(" · ");
  return html`<div id="solver" class="solver">
    <div class="stage" ref=${fit}>
      <div id="scroller" tabindex="0" role="img" aria-label=${LABELS.theGrid} onMouseDown=${keepFocus}>
        <${Grid} ...${grid} />
      </div>
      ${!finished && html`<${AnswerBox} ...${props} />`}
      <p id="spoken" class="spoken" aria-live="polite">${!finished && spoken}</p>
    </div>
    <div class="questions">
      ${["across", "down"].map((each) => html`<div><h3>${LABELS[each]}</h3><ul id=${each}>${clues(each)}</ul></div>`)}
      <p class="quiet"><span id="help">${LABELS.keyboardHelp + " "}</span><bdi>${about}</bdi></p>
    </div>
    <${When} changes=${`${solving.chosen} ${draftOf(solving).caret} ${screen.height}`} run=${showChosen} />
    ${isCramped(screen) && html`<${When} run=${() => scrollTo(0, 0)} />`}
  </div>`;
}

/** Centres the chosen squares if they are partly out of sight. Unlike `scrollIntoView`, it never moves the page. */
function showChosen() {
  const scroller = byId("scroller");
  const view = scroller.getBoundingClientRect();
  for (const selector of [".lit", ".cursor"]) {
    const boxes = [...scroller.querySelectorAll(selector)].map((each) =>
      each.getBoundingClientRect(),
    );
    /** @type {(start: "left" | "top", end: "right" | "bottom") => number} */
    const distance = (start, end) => {
      const first = Math.min(...boxes.map((box) => box[start]));
      const last = Math.max(...boxes.map((box) => box[end]));
      return first < view[start] || last > view[end]
        ? (first + last - view[start] - view[end]) / 2
        : 0;
    };
    scroller.scrollBy(distance("left", "right"), distance("top", "bottom"));
  }
}
