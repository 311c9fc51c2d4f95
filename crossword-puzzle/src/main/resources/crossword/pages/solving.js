// One person's work on a board: the chosen entry, what is typed for each, and what they were last told.
import { isOpen, keyOf, lettersOf, solversMarks, squaresOf } from "./grid.js";
import { alike, cursorOf, edited, reading, withCursorAt } from "./typing.js";
import { WORDS } from "./words.js";

/**
 * @typedef {import("./grid.js").Board} Board
 * @typedef {import("./grid.js").Entry} Entry
 * @typedef {import("./grid.js").Label} Label
 * @typedef {import("./typing.js").Draft} Draft
 * @typedef {Label & {answer: string, correct: boolean, points?: number, near?: string}} Verdict
 * @typedef {{chosen: number, drafts: Record<string, Draft>}} Typing what a reload keeps
 * @typedef {object} Rest
 * @property {Board} board
 * @property {string[]} tried wrong guesses, each after its entry's key
 * @property {{text: string, kind?: string, about?: string, choices?: string[]}} [said] `about` is the entry that a verdict was on
 * @property {string} [finishing] the entry that their own move has just finished
 * @property {Draft} [composing] the draft before an input method began a letter
 * @typedef {Typing & Rest} Solving
 */

/** @type {(board: Board, kept?: Typing) => Solving} */
export function begin(board, kept) {
  const solving = { board, chosen: 0, drafts: {}, tried: [], ...kept };
  return chosenOf(solving) && isOpen(chosenOf(solving)) ? solving : chooseNext(solving, 1);
}

/** @param {Solving} solving */
export const chosenOf = ({ board, chosen }) => board.entries[chosen];

/** @type {(solving: Solving) => Typing} */
export const typingOf = ({ chosen, drafts }) => ({ chosen, drafts });

/** @type {(solving: Solving, label?: Label) => Draft} */
export const draftOf = (solving, label = chosenOf(solving)) =>
  solving.drafts[keyOf(label)] ?? { text: "", caret: 0 };

/** @type {(solving: Solving, label: Label) => Entry | undefined} */
export const entryAt = ({ board }, label) =>
  board.entries.find((each) => keyOf(each) === keyOf(label));

/** @type {(solving: Solving, entry?: Entry) => import("./typing.js").Slot} */
const slotOf = (solving, entry = chosenOf(solving)) => ({
  known: lettersOf(entry, solving.board),
  otherLengths: entry.otherLengths,
});

/** @type {(solving: Solving, label: Label, draft?: Draft) => Solving} */
function withDraft(solving, label, draft) {
  const drafts = { ...solving.drafts };
  if (draft) drafts[keyOf(label)] = draft;
  else delete drafts[keyOf(label)];
  return { ...solving, drafts };
}

/** @type {(solving: Solving, text: string, kind?: string) => Solving} */
export const told = (solving, text, kind) => ({ ...solving, said: { text, kind } });

/**
 * Takes what the answer box holds now. A near miss stays in sight while it is being corrected.
 * @type {(solving: Solving, box: Draft) => Solving}
 */
export function typed(solving, box) {
  const entry = chosenOf(solving);
  const { composing, said } = solving;
  const before = draftOf(solving);
  const draft = composing ? box : edited(before, box, entry.letterCount ?? entry.length);
  const stays = box.text === before.text || said?.kind === "near";
  return withDraft({ ...solving, said: stays ? said : undefined }, entry, draft);
}

/** @type {(solving: Solving, box: Draft) => Solving} */
export function composed(solving, box) {
  const { composing } = solving;
  if (!composing) return solving;
  return typed(withDraft({ ...solving, composing: undefined }, chosenOf(solving), composing), box);
}

/** @type {(solving: Solving, chosen: number) => Solving} */
export function choose(solving, chosen) {
  if (chosen === solving.chosen || !isOpen(solving.board.entries[chosen])) return solving;
  return { ...solving, chosen, said: undefined, composing: undefined };
}

/** @param {Solving} solving */
const openIndexes = ({ board }) => board.entries.flatMap((entry, i) => (isOpen(entry) ? [i] : []));

/**
 * Returns the index of the next open entry, or with -1 of the one before, if there is one.
 * @type {(solving: Solving, step: 1 | -1) => number | undefined}
 */
export function nextOpen(solving, step) {
  const beyond = openIndexes(solving).filter((i) => (i - solving.chosen) * step > 0);
  return step > 0 ? beyond.shift() : beyond.pop();
}

/**
 * Goes round to the other end if need be.
 * @type {(solving: Solving, step: 1 | -1) => Solving}
 */
export function chooseNext(solving, step) {
  const open = openIndexes(solving);
  const next = nextOpen(solving, step) ?? (step > 0 ? open.shift() : open.pop());
  return next === undefined ? { ...solving, chosen: 0 } : choose(solving, next);
}

/**
 * Takes a newer board. Only their own move takes a player to the next entry. If someone else
 * finished the chosen one, the word that they were about to type would land there.
 * @type {(solving: Solving, board: Board, nameOf: (seat: number) => string) => Solving}
 */
export function withBoard(solving, board, nameOf) {
  const next = { ...solving, board, finishing: undefined };
  const entry = chosenOf(next);
  if (isOpen(entry) || !isOpen(chosenOf(solving))) return next;
  if (solving.finishing === keyOf(entry)) return { ...chooseNext(next, 1), said: solving.said };
  return told(next, WORDS.taken(entry, entry.solvedBy && nameOf(entry.solvedBy)), "near");
}

/** @param {Solving} solving */
function cursorSquare(solving) {
  const index = cursorOf(draftOf(solving), slotOf(solving));
  return squaresOf(chosenOf(solving), solving.board.width)[index];
}

/** @type {(solving: Solving, square: number) => Entry[]} */
const through = ({ board }, square) =>
  board.entries.filter((entry) => isOpen(entry) && squaresOf(entry, board.width).includes(square));

/** @type {(solving: Solving, square: number, preferred: string) => Solving} */
function goTo(solving, square, preferred) {
  const entries = through(solving, square);
  const entry = entries.find(({ direction }) => direction === preferred) ?? entries[0];
  if (!entry) return solving;
  const next = choose(solving, solving.board.entries.indexOf(entry));
  const index = squaresOf(entry, solving.board.width).indexOf(square);
  return withDraft(next, entry, withCursorAt(draftOf(next).text, slotOf(next), index));
}

/**
 * A tap on the cursor chooses the entry that crosses there.
 * @type {(solving: Solving, square: number) => Solving}
 */
export function tap(solving, square) {
  const entry = chosenOf(solving);
  const entries = through(solving, square);
  if (isOpen(entry) && square === cursorSquare(solving))
    return goTo(solving, square, entry.direction === "across" ? "down" : "across");
  const starting = entries.find((each) => squaresOf(each, solving.board.width)[0] === square);
  return goTo(solving, square, (entries.includes(entry) ? entry : (starting ?? entry)).direction);
}

/**
 * An arrow across the chosen entry turns into the one that crosses it. Otherwise it goes to the
 * nearest square of an open entry that way. Each step is -1, 0 or 1.
 * @type {(solving: Solving, rows: number, columns: number) => Solving}
 */
export function arrow(solving, rows, columns) {
  const { width, height } = solving.board;
  const direction = rows ? "down" : "across";
  const from = cursorSquare(solving);
  const turns = through(solving, from).some((entry) => entry.direction === direction);
  if (turns && direction !== chosenOf(solving).direction) return goTo(solving, from, direction);
  for (let steps = 1; ; steps++) {
    const [row, column] = [
      Math.floor(from / width) + steps * rows,
      (from % width) + steps * columns,
    ];
    if (row < 0 || row >= height || column < 0 || column >= width) return solving;
    const square = row * width + column;
    if (through(solving, square).length > 0) return goTo(solving, square, direction);
  }
}

/** @type {(solving: Solving, entry: Entry) => string[]} */
function guessesFor(solving, entry) {
  const { text } = draftOf(solving, entry);
  if (entry.letterCount) return [text.replace(/_/g, "").trim()].filter(Boolean);
  return reading(text, slotOf(solving, entry)).guesses;
}

/**
 * Returns the answer that pressing Guess sends, or else the state that says why it sends none.
 * @type {(solving: Solving) => string | Solving}
 */
export function guessed(solving) {
  const entry = chosenOf(solving);
  if (!isOpen(entry)) return chooseNext(solving, 1);
  const all = guessesFor(solving, entry);
  const choices = all.filter((answer) => !solving.tried.includes(`${keyOf(entry)} ${answer}`));
  if (all.length > 1 && choices.length > 0)
    return {
      ...solving,
      said: { text: choices.length > 1 ? WORDS.whichOne : WORDS.thisOne, choices },
    };
  if (all.length > 0) return choices[0] ?? told(solving, WORDS.triedAlready(all[0]), "near");
  return draftOf(solving).text ? told(solving, WORDS.fillEverySquare) : solving;
}

/**
 * Takes the verdict on their own guess. Its text goes only if it was right, or is known to be far
 * off. Without `graded` it may have been close, so it stays, selected for typing over.
 * @type {(solving: Solving, verdict: Verdict, graded: boolean) => Solving}
 */
export function judged(solving, verdict, graded) {
  const { correct, near, answer } = verdict;
  const entry = entryAt(solving, verdict);
  if (!entry) return solving;
  const key = keyOf(entry);
  const kind = correct ? "right" : near ? "near" : "wrong";
  const next = { ...solving, said: { text: WORDS.verdict(verdict, entry), kind, about: key } };
  if (correct) return withDraft({ ...next, finishing: key }, entry);
  next.tried = [...solving.tried, `${key} ${answer}`];
  if (near || !guessesFor(solving, entry).includes(answer)) return next;
  const { text } = draftOf(solving, entry);
  return withDraft(next, entry, graded ? undefined : { text, caret: 0, end: text.length });
}

/**
 * Says what their own hint showed. It comes before the board that has it.
 * @type {(solving: Solving, hint: Label & {letters: string[], closed?: boolean}) => Solving}
 */
export function hinted(solving, hint) {
  const entry = entryAt(solving, hint);
  if (!entry) return solving;
  const { letters } = hint;
  if (hint.closed)
    return told(
      { ...solving, finishing: keyOf(entry) },
      WORDS.closedByHint(entry, letters.join("")),
    );
  const before = lettersOf(entry, solving.board);
  const at = letters.findIndex((letter, i) => letter && !before[i]);
  if (at < 0) return solving;
  // The board comes a moment later, and by then they may have pressed Hint again.
  const { width } = solving.board;
  const square = squaresOf(entry, width)[at];
  const cells = solving.board.cells.map((row, y) =>
    row.map((cell, x) => (y * width + x === square ? letters[at] : cell)),
  );
  return told(
    { ...solving, board: { ...solving.board, cells } },
    WORDS.hinted(at + 1, letters[at]),
  );
}

/**
 * Returns how the squares look: solved, typed in, or under the cursor.
 * @type {(solving: Solving, colourOf: (seat: number) => string) => Map<number, import("./grid.js").Mark>}
 */
export function marksOf(solving, colourOf) {
  const { board, said } = solving;
  const chosen = chosenOf(solving);
  const cursor = cursorSquare(solving);
  const marks = solversMarks(board, colourOf);
  // The chosen entry comes last, so that its letters lie over those of the others.
  const others = board.entries.filter((entry) => entry !== chosen && draftOf(solving, entry).text);
  for (const entry of [...others, chosen].filter(isOpen)) {
    const slot = slotOf(solving, entry);
    const { squares } = reading(draftOf(solving, entry).text, slot);
    squaresOf(entry, board.width).forEach((square, i) => {
      const [known, letter] = [slot.known[i], squares[i]];
      if (entry !== chosen && (known || !letter)) return;
      const clashes = known && letter && !alike(known, letter);
      const lit = entry !== chosen ? "" : square === cursor ? "lit cursor" : "lit";
      marks.set(square, {
        classes: `${lit} ${clashes ? "clash" : known ? "" : "pencil"}`,
        letter: known && !clashes ? known : letter.toUpperCase(),
      });
    });
  }
  const judgedEntry = board.entries.find((entry) => keyOf(entry) === said?.about);
  for (const square of judgedEntry ? squaresOf(judgedEntry, board.width) : []) {
    const mark = marks.get(square);
    marks.set(square, { ...mark, classes: `${mark?.classes ?? ""} was-${said?.kind}` });
  }
  return marks;
}
