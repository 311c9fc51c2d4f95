import assert from "node:assert/strict";
import { test } from "node:test";
import { Moves } from "../../../crossword-server/src/main/resources/crossword/pages/moves.js";

const ENTRY = { number: 1, direction: "across" };

function onTurn(turn) {
  const wire = { up: true, sent: [] };
  const moves = new Moves((move) => wire.up && wire.sent.push(move.answer) > 0, 1);
  moves.prompted(turn, true);
  return { moves, wire };
}

test("only one move waits at a time, and a teammate's result does not answer it", () => {
  const { moves, wire } = onTurn(4);
  assert.equal(moves.make(ENTRY, "cat"), "sent");
  assert.equal(moves.make(ENTRY, "cot"), "oneIsWaiting");
  assert.equal(moves.answered({ ...ENTRY, turn: 4, answer: "dog" }), false);
  assert.equal(moves.answered({ ...ENTRY, turn: 4, answer: "cat" }), true);
  assert.deepEqual(wire.sent, ["cat"]);
});

test("a guess that has not left is replaced by its correction", () => {
  const { moves, wire } = onTurn(4);
  wire.up = false;
  assert.equal(moves.make(ENTRY, "cta"), "queued");
  moves.make(ENTRY, "cat");
  wire.up = true;
  moves.prompted(4, true);
  moves.prompted(4, true);
  assert.deepEqual(wire.sent, ["cat"]);
});

test("after a drop, a move is sent again only if the server has not played it", () => {
  for (const [moved, unanswered, sent] of [
    [3, undefined, ["cat", "cat"]],
    [4, "cat", ["cat"]],
  ]) {
    const { moves, wire } = onTurn(4);
    moves.make(ENTRY, "cat");
    moves.connectionLost();
    moves.lastMoveWas(moved);
    assert.equal(moves.takeUnanswered()?.answer, unanswered);
    moves.prompted(moved + 1, true);
    assert.deepEqual(wire.sent, sent);
  }
});

test("a move whose turn has passed is dropped", () => {
  const { moves, wire } = onTurn(4);
  wire.up = false;
  moves.make(ENTRY, "cat");
  wire.up = true;
  assert.equal(moves.prompted(5, false), true);
  assert.equal(moves.make(ENTRY, "cat"), "notYourTurn");
  assert.deepEqual(wire.sent, []);
});
