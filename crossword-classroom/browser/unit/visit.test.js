import assert from "node:assert/strict";
import { test } from "node:test";
import { ACROSS, board, DOWN, load } from "./pages.js";

const { moved } = await load("game.js");
const { sending } = await load("moves.js");
const { classSeen, join, joinFrame, lost, received, viewOf } = await load("visit.js");

const LOBBY = {
  type: "LOBBY",
  room: "KWRH",
  you: 1,
  token: "t",
  players: [{ name: "Ada" }, { name: "Bob" }],
};
const prompt = (turn, player = 1) => ({ type: "PROMPT", player, turn });
const result = (label, answer, turn, correct = true) => ({
  type: "RESULT",
  ...label,
  player: 1,
  answer,
  turn,
  correct,
});

/** A page on turn 4 of a game. `sent` has each move that it has sent, with its turn. */
function playing(mode) {
  const listed = [];
  const page = {
    visit: join({ name: "Ada", room: "", listed, outbox: [], attempt: 0 }, {}),
    sent: [],
  };
  page.change = (change) => {
    page.visit = change(page.visit);
    if (!page.visit.game) return;
    const [moves, frame] = sending(page.visit.game.moves);
    page.visit.game.moves = moves;
    if (frame) page.sent.push(`${frame.answer} ${frame.turn}`);
  };
  page.hears = (...frames) =>
    frames.forEach((frame) => page.change((visit) => received(visit, frame, 0)));
  page.guesses = (label, answer) =>
    page.change((visit) => ({ ...visit, game: moved(visit.game, label, answer) }));
  page.returns = (turn, lobby) => page.hears({ ...LOBBY, mode, ...lobby }, board(), turn);
  page.returns(prompt(4));
  listed.push({ token: "t", name: "Ada", mode });
  return page;
}

for (const mode of ["race", undefined]) {
  test(`every guess made offline is sent, each as last corrected, in ${mode ?? "a game with turns"}`, () => {
    const page = playing(mode);
    page.change(lost);
    page.guesses(ACROSS, "cta");
    page.guesses(DOWN, "cow");
    page.guesses(ACROSS, "cat");
    page.returns(prompt(4));
    page.hears(result(ACROSS, "cat", 4), board({ catSolvedBy: 1 }), prompt(5));
    assert.deepEqual(page.sent, ["cat 4", "cow 5"]);
  });
}

test("the verdict on the last of several waiting guesses names the wrong ones before it", () => {
  const page = playing("race");
  page.change(lost);
  page.guesses(DOWN, "pig");
  page.guesses(ACROSS, "cat");
  page.returns(prompt(4));
  page.hears(result(DOWN, "pig", 4, false), prompt(5), result(ACROSS, "cat", 5));
  assert.equal(page.visit.game.solving.said.text, "✓ “cat” is right! Not right: “pig”.");
});

test("a guess that still waits when the game ends is named", () => {
  const page = playing("race");
  page.change(lost);
  page.guesses(DOWN, "cow");
  page.returns({ type: "SCORE", scores: [], winners: [] });
  assert.deepEqual(page.visit.game.unjudged, ["cow"]);
});

test("a tab that takes its seat back from another has what was typed in it", () => {
  const page = playing("race");
  const drafts = { "1 down": { text: "co", caret: 2 } };
  page.visit.game.solving.drafts = drafts;
  page.hears({ type: "ERROR", code: "replaced" });
  page.change((visit) => join(visit, { token: "t" }));
  page.returns(prompt(4));
  assert.deepEqual(page.visit.game.solving.drafts, drafts);
});

test("a guess is sent once, and a teammate's result does not answer it", () => {
  const page = playing("teams");
  page.guesses(ACROSS, "cat");
  page.guesses(ACROSS, "cot");
  page.hears(result(ACROSS, "dog", 4, false), prompt(5, 2));
  assert.deepEqual(page.sent, ["cat 4"]);
  assert.match(page.visit.game.solving.said.text, /turn passed/);
});

test("after a drop, a move is sent again only if the server has not played it", () => {
  for (const [lastPlayed, sent] of [
    [3, ["cat 4", "cat 4"]],
    [4, ["cat 4"]],
  ]) {
    const page = playing("together");
    page.guesses(ACROSS, "cat");
    page.change(lost);
    page.returns(prompt(lastPlayed + 1), { moved: lastPlayed });
    assert.deepEqual(page.sent, sent);
  }
});

test("a move whose turn has passed is dropped, and being told to wait ends with the wait", () => {
  const page = playing();
  page.change(lost);
  page.guesses(ACROSS, "cat");
  page.returns(prompt(5, 2));
  page.guesses(ACROSS, "cat");
  assert.equal(page.visit.game.heldBack, true);
  page.hears(prompt(6));
  assert.deepEqual([page.sent, page.visit.game.heldBack], [[], false]);
});

test("a seat that is gone is not said to be a game that is gone", () => {
  const page = playing("race");
  page.hears({ type: "ERROR", code: "bad_token", fatal: true });
  assert.match(page.visit.problem, /^This device no longer has your seat/);
});

test("a pupil who is let back in joins again, but never the next class", () => {
  const page = playing("race");
  page.hears({ type: "ERROR", code: "removed", message: "Removed.", fatal: true });
  const out = classSeen(page.visit, { classId: 1, removedCount: 1, letBackIn: [] });
  assert.deepEqual([viewOf(out), out.attempt], ["join", 0]);
  const back = classSeen(out, { classId: 1, removedCount: 0, letBackIn: ["Ada"] });
  assert.deepEqual([back.attempt, joinFrame(back).name], [1, "Ada"]);
  assert.equal(classSeen(out, { classId: 2, removedCount: 0, letBackIn: ["Ada"] }).attempt, 0);
});
