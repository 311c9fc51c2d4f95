import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./pages.js";

const { answered, delivered, edited, silent, undelivered, unsent } = await load("desk.js");

const DESK = { edits: {}, server: { open: 1 } };
const row = (question) => ({ route: "row", value: "1", puzzle: 1, row: ["2", "cat", question] });

test("what is typed while a row is being saved is saved next", () => {
  const first = edited(DESK, row("It pur"));
  const desk = delivered(edited(first, row("It purrs")), unsent(first)[0]);
  assert.equal(unsent(desk)[0].row[2], "It purrs");
  assert.deepEqual(unsent(delivered(desk, unsent(desk)[0])), []);
});

test("a row that was not saved is marked, and waits while another puzzle is open", () => {
  const typed = edited(DESK, row("It purrs"));
  const desk = undelivered(typed, unsent(typed)[0], true);
  assert.equal(unsent(desk)[0].failed, true);
  assert.deepEqual(unsent({ ...desk, server: { open: 2 } }), []);
});

test("a crash after a stop and a restart is not called a stop", () => {
  const stopped = silent(answered({ ...DESK, stop: "asked" }), "No answer");
  assert.equal(stopped.stop, "done");
  assert.equal(silent(answered(stopped), "No answer").stop, undefined);
});
