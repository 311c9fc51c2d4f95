// Marks guesses as the server's Language, Spelling and NearMiss do, which give the reasons. The
// cases in marking.tsv hold the two to the same verdicts.
import { graphemes, withoutAccents, withoutPoints } from "./typing.js";

/** @typedef {{squares: string[], alsoRight: string[]}} Answer */

const TAKES_NO_SQUARE =
  /[\s\p{Z}\p{Pd}'’‘.,:;()!?¡¿"“”„«»…！？。，、：；（）「」،؛؟।\u200B\u00AD]/gu;
const TONES = "\u0300\u0301\u0303\u0309\u0323";
const EARLY_TONE = new RegExp(`(O(?=.[AE])|U(?=.Y))(${[...TONES].join("|")})(.)`, "g");

/** @type {Record<string, string | undefined>} */
const MARKS_THAT_SPELL = { ja: "\u3099\u309A", vi: TONES, th: "\u0E48\u0E49\u0E4A\u0E4B" };

/** @type {(text: string) => string} */
const withoutGaps = (text) => text.replace(TAKES_NO_SQUARE, "");

/** @type {(word: string) => string} Lists where it has a letter that only looks like an accented one. */
const lookalikes = (word) =>
  [...word]
    .map((each, i) => (/[ЙЇЎЃЌ]|\u3099|\u309A/.test(each + each.normalize("NFD")) ? `${i} ` : ""))
    .join("");

/** @type {(tag: string, one: string, other: string) => boolean} */
const sameButForAccents = (tag, one, other) =>
  one.localeCompare(other, [tag, "en"], { sensitivity: "base" }) === 0;

export class Marking {
  /**
   * @param {string} tag the puzzle's language, or ""
   * @param {string} accents required, forgiven, or "" to leave it to the language
   */
  constructor(tag, accents) {
    this.tag = tag;
    this.language = tag.split("-")[0];
    this.accents = accents;
  }

  /**
   * @param {string} guess
   * @param {Answer} answer
   */
  accepts(guess, { squares, alsoRight }) {
    return [squares.join(""), ...alsoRight.map((form) => this.upper(form))].some((form) =>
      withoutGaps(form)
        ? this.same(
            this.upper(withoutGaps(guess)),
            withoutGaps(form),
            !/\p{Lowercase}/u.test(guess),
          )
        : guess.trim() === form,
    );
  }

  /**
   * @param {string} guess a wrong one
   * @param {Answer} answer
   */
  nearMiss(guess, answer) {
    const [typed, ...right] = [guess, answer.squares.join(""), ...answer.alsoRight].map((word) =>
      graphemes(this.upper(withoutPoints(withoutGaps(word)))).map(withoutAccents),
    );
    /** @param {string[]} letters */
    const ownLetters = (letters) => lookalikes(letters.join("").normalize("NFC"));
    const forgiven = new Marking(this.tag, "forgiven").accepts(guess, answer);
    if (forgiven && right.map(ownLetters).includes(ownLetters(typed))) return "accent";
    if (right.some((form) => form.length > 1 && oneApart(typed, form))) return "one_letter";
    return typed.length === right[0].length ? undefined : "length";
  }

  /** @param {string} text */
  upper(text) {
    const plain = !this.tag || (this.accents === "required" && this.language === "el");
    const rules = plain ? "en" : this.tag;
    return text.toLocaleLowerCase(rules).toLocaleUpperCase(rules).normalize("NFC");
  }

  /**
   * @param {string} guess
   * @param {string} answer
   * @param {boolean} typedInCapitals
   */
  same(guess, answer, typedInCapitals) {
    const [typed, wanted] = [this.spelledOut(guess), this.spelledOut(answer)];
    const bareGreek = wanted.toLocaleUpperCase("el");
    return (
      typed === wanted ||
      (/\p{sc=Greek}/u.test(wanted) &&
        (typedInCapitals || bareGreek === wanted) &&
        bareGreek === typed.toLocaleUpperCase("el")) ||
      (this.accents === "forgiven" && sameButForAccents("en", guess, answer)) ||
      (this.tag !== "" &&
        this.accents !== "required" &&
        sameButForAccents(this.tag, typed, wanted) &&
        this.marks(typed) === this.marks(wanted))
    );
  }

  /** @param {string} word */
  spelledOut(word) {
    const { language } = this;
    let plain = word.normalize("NFKC").replace(/Œ/g, "OE");
    if (this.accents !== "required") plain = withoutPoints(plain);
    if (!["da", "fo", "is", "nb", "nn", "no"].includes(language)) plain = plain.replace(/Æ/g, "AE");
    if (!["az", "tr"].includes(language)) plain = plain.replace(/İ/g, "I");
    if (language === "vi")
      return plain.normalize("NFD").replace(EARLY_TONE, "$1$3$2").normalize("NFC");
    return language === "de"
      ? plain.replace(/[ÄÖÜ]/g, (letter) => `${withoutAccents(letter)}E`)
      : plain;
  }

  /** @param {string} word */
  marks(word) {
    const spelling = MARKS_THAT_SPELL[this.language];
    if (!spelling) return "";
    return [...word.normalize("NFD")]
      .map((each) => (/\P{M}/u.test(each) ? "." : spelling.includes(each) ? each : ""))
      .join("");
  }
}

/**
 * @param {string[]} one
 * @param {string[]} other
 */
function oneApart(one, other) {
  const shorter = Math.min(one.length, other.length);
  let same = 0;
  while (same < shorter && one[same] === other[same]) same++;
  for (
    let back = 1;
    same < shorter && one[one.length - back] === other[other.length - back];
    back++
  )
    same++;
  return Math.max(one.length, other.length) - same === 1;
}
