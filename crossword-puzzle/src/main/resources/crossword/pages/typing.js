// How the text in the answer box lies in an entry's squares. The text stays in an ordinary <input>,
// so that every keyboard and input method works, and the squares mirror it.
//
//   known     C . . . L
//   "camel"   C A M E L    a known letter may be typed again,
//   "ame"     C A M E L    or skipped
//   "__m"     C . M . L    a blank leaves its square as it is
//   "horse"   H O R S E    text that fits in no other way lies over the known letters

/**
 * @typedef {{text: string, caret: number}} Draft
 * @typedef {{letter: string, start: number, end: number}} Typed a letter, and where it is in the text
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
 * Returns whether two letters differ at most in case and accents.
 * @param {string} one
 * @param {string} other
 */
export function alike(one, other) {
  /** @param {string} letter */
  const bare = (letter) => letter.toUpperCase().normalize("NFD").replace(/\p{M}/gu, "");
  return bare(one) === bare(other);
}

/**
 * @param {string} text
 * @param {string[]} known the entry's letters, with "" for each that is hidden
 * @returns {(Typed | undefined)[]} what was typed for each square, and then any that is left over
 */
function place(text, known) {
  const typed = typedIn(text);
  const letters = typed.filter(({ letter }) => letter !== BLANK);
  if (letters.length >= known.length) return letters;
  const rest = [...typed];
  const skipping = known.map((letter) =>
    !letter || (rest[0] && (rest[0].letter === BLANK || alike(rest[0].letter, letter)))
      ? rest.shift()
      : undefined,
  );
  return rest.length === 0 ? skipping : typed;
}

/**
 * Returns the letter that is typed in each square, or "".
 * @param {string} text
 * @param {string[]} known
 */
export function inSquares(text, known) {
  const placed = place(text, known);
  return known.map((_, i) => (placed[i]?.letter ?? "").replace(BLANK, ""));
}

/**
 * Returns which of the entry's squares the cursor is in.
 * @param {Draft} draft
 * @param {string[]} known
 */
export function cursorOf({ text, caret }, known) {
  const placed = place(text, known);
  const next = placed.findIndex((typed) => typed && typed.start >= caret);
  const afterLast = placed.map(Boolean).lastIndexOf(true) + 1;
  return Math.min(known.length - 1, next >= 0 ? next : afterLast);
}

/**
 * Moves the cursor to one of the entry's squares. Afterwards the text has one letter or blank for
 * each square up to there.
 * @param {string} text
 * @param {string[]} known
 * @param {number} square
 * @returns {Draft}
 */
export function withCursorAt(text, known, square) {
  const placed = place(text, known);
  const letters = Array.from(
    { length: Math.max(placed.length, square) },
    (_, i) => placed[i]?.letter ?? BLANK,
  );
  const before = letters.slice(0, square).join("");
  return { text: before + letters.slice(square).join("").replace(/_+$/, ""), caret: before.length };
}

/**
 * Amends an edit so that the letters after it stay in their squares: a new letter replaces the next,
 * and a deleted one leaves a blank. Text that was too long for the entry does close up.
 * @param {string} before
 * @param {Draft} after
 * @param {number} squares
 * @returns {Draft}
 */
export function overtype(before, { text, caret }, squares) {
  const had = typedIn(before).length;
  const added = typedIn(text).length - had;
  const [head, tail] = [text.slice(0, caret), text.slice(caret)];
  if (added > 0)
    return { text: head + tail.slice(typedIn(tail)[added - 1]?.end ?? Infinity), caret };
  return { text: tail && had <= squares ? head + BLANK.repeat(-added) + tail : text, caret };
}

/**
 * Returns the guess that the text stands for: the squares if it completes them, and otherwise the
 * text itself, which may be another word for the same thing. With a hole in it there is no guess.
 * @param {string} text
 * @param {string[]} known
 */
export function guessOf(text, known) {
  const typed = inSquares(text, known);
  const letters = typedIn(text).filter(({ letter }) => letter !== BLANK);
  const asTyped = text.replace(/^[\s_]+|[\s_]+$/g, "");
  if (letters.length >= known.length) return asTyped.replace(/_/g, "");
  if (letters.length > 0 && known.every((letter, i) => letter || typed[i]))
    return known.map((letter, i) => typed[i] || inCaseOf(text, letter)).join("");
  return text.includes(BLANK) ? "" : asTyped;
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
