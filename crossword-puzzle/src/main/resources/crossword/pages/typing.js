// How the text in the answer box lies in an entry's squares, and what it stands for. The text stays
// in an ordinary <input>, so that every keyboard and input method works, and the squares mirror it.
//
//   known     C . . . L
//   "camel"   C A M E L    a known letter may be typed again,
//   "ame"     C A M E L    or skipped
//   "__m"     C . M . L    a blank leaves its square as it is
//   "horse"   H O R S E    text that fits in no other way lies over the known letters

/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {number} caret
 * @property {number} [end] of the selection that starts at the caret
 * @property {boolean} [onSquare] whether the caret was put there in the grid, and not in the box
 * @typedef {{letter: string, start: number, end: number}} Typed a letter, and where it is in the text
 * @typedef {{known: string[], otherLengths?: number[]}} Slot an entry's letters, with "" for each
 *   that is hidden, and the lengths of any shorter words that are right too
 */

const BLANK = "_";
const GAP = /^[\s\p{Pd}'’‘.,:;()!?¡¿"“”„«»…！？。，、：；（）「」،؛؟।]/u;

/** @param {string} text */
export function graphemes(text) {
  return Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
    : (text.match(/\P{M}\p{M}*/gu) ?? []);
}

/**
 * @param {string} text
 * @returns {Typed[]} one for each square that the text takes
 */
function typedIn(text) {
  let end = 0;
  return graphemes(text).flatMap((grapheme) => {
    const start = end;
    end += grapheme.length;
    const letters = GAP.test(grapheme) ? [] : /[ßẞ]/.test(grapheme) ? ["s", "s"] : [grapheme];
    return letters.map((letter) => ({ letter, start, end }));
  });
}

/**
 * Й and ガ are letters of their own, and keep their marks.
 * @param {string} letter in capitals
 */
export function withoutAccents(letter) {
  const parts = letter.normalize("NFD");
  return /[ЙЇЎЃЌ]/.test(letter) ? letter : parts.replace(/[\u0300-\u036F]/g, "");
}

/**
 * Takes out the vowel points of Hebrew and Arabic, which a writer may add or not.
 * @param {string} text
 */
export const withoutPoints = (text) =>
  text.replace(/[\u0591-\u05BD\u05BF\u05C1\u05C2\u05C7]|[\u064B-\u0652]|\u0670/g, "");

/**
 * Returns whether two letters differ at most in case and accents.
 * @param {string} one
 * @param {string} other
 */
export function alike(one, other) {
  const [bare, otherBare] = [one, other].map((letter) =>
    withoutAccents(withoutPoints(letter).toUpperCase().normalize("NFC")),
  );
  return bare === otherBare;
}

/**
 * Lays letters into squares from the first on. Returns nothing if they do not fit that way.
 * @param {Typed[]} typed
 * @param {string[]} known
 * @param {(agrees: boolean) => boolean} retypes whether a known square takes the next letter
 * @returns {(Typed | undefined)[] | undefined}
 */
function laid(typed, known, retypes) {
  const rest = [...typed];
  let clashes = false;
  const placed = known.map((letter) => {
    if (!letter || !rest[0]) return rest.shift();
    const agrees = rest[0].letter === BLANK || alike(rest[0].letter, letter);
    // Up to the last blank, the text has something for every square.
    if (!retypes(agrees) && !rest.some((each) => each.letter === BLANK)) return undefined;
    clashes ||= !agrees;
    return rest.shift();
  });
  return clashes || rest.length > 0 ? undefined : placed;
}

/**
 * Fills every hidden square, retyping some known letters and skipping others, if that can be done.
 * @param {Typed[]} typed
 * @param {string[]} known
 */
function mixed(typed, known) {
  /** @type {Map<number, (Typed | undefined)[]>} a way to fill the squares so far, by the letters that it used */
  let ways = new Map([[0, []]]);
  for (const letter of known) {
    const longer = new Map();
    for (const [used, way] of ways) {
      const next = typed[used];
      if (next && (!letter || alike(next.letter, letter))) longer.set(used + 1, [...way, next]);
      if (letter && !longer.has(used)) longer.set(used, [...way, undefined]);
    }
    ways = longer;
  }
  return typed.some(({ letter }) => letter === BLANK) ? undefined : ways.get(typed.length);
}

/**
 * Works out what a text means in an entry. The squares show `placed`, and `guesses` is what they
 * say. There is no guess while a hole is left, and there are two if the text both completes the
 * known letters and is as long as another right word.
 * @param {string} text
 * @param {Slot} slot
 * @returns {{placed: (Typed | undefined)[], squares: string[], guesses: string[]}}
 */
export function reading(text, { known, otherLengths = [] }) {
  const typed = typedIn(text);
  const letters = typed.filter(({ letter }) => letter !== BLANK);
  const asTyped = text.replace(/_/g, "").trim();
  /** @type {(placed: (Typed | undefined)[]) => string[]} */
  const squaresOf = (placed) => known.map((_, i) => (placed[i]?.letter ?? "").replace(BLANK, ""));
  /** @type {(placed: (Typed | undefined)[], guesses: string[]) => ReturnType<typeof reading>} */
  const as = (placed, guesses) => ({ placed, squares: squaresOf(placed), guesses });
  if (letters.length === 0) return as(typed, []);
  if (letters.length >= known.length) return as(letters, [asTyped]);

  const fitting = [
    laid(typed, known, () => true),
    laid(typed, known, () => false),
    mixed(typed, known),
    laid(typed, known, (agrees) => agrees),
  ].flatMap((placed) => (placed ? [placed] : []));
  const unbroken = !text.replace(/[\s_]+$/, "").includes(BLANK);
  const mayBeOther = unbroken && otherLengths.includes(letters.length);
  const whole = fitting.find((placed) => squaresOf(placed).every((each, i) => each || known[i]));
  if (whole) {
    const word = squaresOf(whole).map((each, i) => each || inCaseOf(text, known[i]));
    return as(whole, mayBeOther ? [word.join(""), asTyped] : [word.join("")]);
  }
  const placed = (!mayBeOther && fitting[0]) || typed;
  return as(placed, letters.every((each, i) => placed[i] === each) ? [asTyped] : []);
}

/**
 * I and İ stay capitals, because their small letters depend on the language.
 * @param {string} text
 * @param {string} capital
 */
function inCaseOf(text, capital) {
  const turkish = capital === "İ" || (capital === "I" && /[ıİğşçöü]/i.test(text));
  return turkish || text === text.toUpperCase() ? capital : capital.toLowerCase();
}

/**
 * Returns which of the entry's squares the cursor is in.
 * @param {Draft} draft
 * @param {Slot} slot
 */
export function cursorOf({ text, caret }, slot) {
  const { placed } = reading(text, slot);
  const next = placed.findIndex((typed) => typed && typed.start >= caret);
  const afterLast = placed.map(Boolean).lastIndexOf(true) + 1;
  return Math.min(slot.known.length - 1, next >= 0 ? next : afterLast);
}

/**
 * Moves the cursor to one of the entry's squares. Afterwards the text has one letter or blank for
 * each square up to there.
 * @param {string} text
 * @param {Slot} slot
 * @param {number} square
 * @returns {Draft}
 */
export function withCursorAt(text, slot, square) {
  const { placed } = reading(text, slot);
  const letters = Array.from(
    { length: Math.max(placed.length, square) },
    (_, i) => placed[i]?.letter ?? BLANK,
  );
  const before = letters.slice(0, square).join("");
  const after = letters.slice(square).join("").replace(/_+$/, "");
  return { text: before + after, caret: before.length, onSquare: true };
}

/**
 * Amends an edit in the middle of a word. A new letter goes between the others, as in any text. It
 * takes the place of the next only if that is a blank, or if it was typed on a square of a full
 * entry. There, a deleted letter leaves a blank.
 * @param {Draft} before
 * @param {Draft} after
 * @param {number} squares
 * @returns {Draft}
 */
export function edited(before, after, squares) {
  const { text, caret } = after;
  const had = typedIn(before.text).length;
  const added = typedIn(text).length - had;
  const [head, tail] = [text.slice(0, caret), text.slice(caret)];
  const keepsSquares = before.onSquare === true && had === squares;
  const draft = { ...after, onSquare: before.onSquare };
  if (added < 0 && keepsSquares && tail)
    return { ...draft, text: head + BLANK.repeat(-added) + tail };
  if (added <= 0) return draft;
  const rest = keepsSquares
    ? tail.slice(typedIn(tail)[added - 1]?.end ?? Infinity)
    : tail.replace(new RegExp(`^_{1,${added}}`), "");
  return { ...draft, text: head + rest };
}
