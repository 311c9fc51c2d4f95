import assert from "node:assert/strict";
import { test } from "node:test";
import { known, load } from "./pages.js";

const { alike, edited, reading } = await load("typing.js");

for (const [text, picture, guesses, otherLengths] of [
  ["camel", "C...L", ["camel"]],
  ["ame", "C...L", ["camel"]],
  ["came", "C...L", ["camel"]],
  ["amel", "C...L", ["camel"]],
  ["horse", "C...L", ["horse"]],
  ["sue", "TIS...", ["tissue"]],
  ["can", "CAN...", ["cancan"]],
  ["ama", "LL...", ["llama"]],
  ["ca", "C...L", ["ca"]],
  ["am", "C...L", []],
  ["__m", "C...L", []],
  ["_ame", "C...L", ["camel"]],
  ["sea lion", ".......", ["sea lion"]],
  ["straße", ".......", ["straße"]],
  ["sofa", "C....", ["csofa", "sofa"], [4]],
  ["sofa", "C.....H", ["sofa"], [4]],
  ["שָׁלוֹ", "ש..ם", ["שָׁלוֹם"]],
]) {
  test(`"${text}" over ${picture} is ${guesses.join(" or ") || "no guess"}`, () =>
    assert.deepEqual(reading(text, { known: known(picture), otherLengths }).guesses, guesses));
}

test("a word typed whole or without its known letters is that word, and what is sent is what is shown", () => {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  for (let i = 0; i < 20000; i++) {
    const word = Array.from({ length: 2 + below(8) }, () => "abc"[below(3)]);
    const slot = {
      known: word.map((letter, at) => (at > 0 && below(2) ? letter.toUpperCase() : "")),
    };
    if (below(2)) [word, slot.known].forEach((each) => each.reverse());
    const about = `${word.join("")} over ${slot.known}`;
    const hidden = word.filter((_, at) => !slot.known[at]);
    assert.deepEqual(reading(word.join(""), slot).guesses, [word.join("")], about);
    // The same letters may also be the word's own start, which leaves only known ones to add.
    const retyped = hidden.every((letter, at) => !slot.known[at] || alike(letter, slot.known[at]));
    if (!retyped || slot.known.slice(hidden.length).some((letter) => !letter))
      assert.deepEqual(reading(hidden.join(""), slot).guesses, [word.join("")], about);

    const text = Array.from({ length: 1 + below(word.length) }, () => "abc_"[below(4)]).join("");
    const { squares, guesses } = reading(text, slot);
    const shown = squares.map((letter, at) => letter || slot.known[at].toLowerCase()).join("");
    for (const guess of guesses)
      assert.ok(
        guess === shown || guess === squares.slice(0, guess.length).join(""),
        `${text} for ${about}`,
      );
  }
});

test("a letter with a combining accent takes one square, and a space none", () => {
  assert.deepEqual(reading("e\u0301 a", { known: known("...") }).squares, ["e\u0301", "a", ""]);
});

test("an accent makes no other letter, but the marks of й and ガ do", () => {
  assert.deepEqual([alike("e", "É"), alike("и", "Й"), alike("カ", "ガ")], [true, false, false]);
});

for (const [what, before, onSquare, text, caret, after] of [
  ["a forgotten letter goes between the others", "tisue", true, "tissue", 4, "tissue"],
  ["in the box, so does one in a full word", "abcdef", false, "abxcdef", 3, "abxcdef"],
  [
    "on a square of a full word, a letter replaces the next",
    "tassue",
    true,
    "tiassue",
    2,
    "tissue",
  ],
  ["and a deleted one leaves its square empty", "tassue", true, "tssue", 1, "t_ssue"],
  ["a letter fills a blank", "t_s", false, "ti_s", 2, "tis"],
]) {
  test(what, () =>
    assert.equal(edited({ text: before, onSquare }, { text, caret }, 6).text, after),
  );
}
