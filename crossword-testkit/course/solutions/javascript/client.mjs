import { connect } from "node:net";
import { parseObject } from "./frames.mjs";
import { LineFramer } from "./framing.mjs";
import { ask, askNumber, askUntil, closeKeyboard, show } from "./terminal.mjs";

/** @import { Board, ClientFrame, Direction, Entry, Score, ServerFrame } from "./frames.mjs" */

// A server's frame can be longer than a client's limit: one LOBBY may hold three long names.
const MAX_FRAME_BYTES = 1024 * 1024;

const port = process.argv[2];
if (port === undefined) {
  console.error("Usage: node client.mjs PORT");
  process.exit(2);
}

const socket = connect(Number(port), "127.0.0.1");
const framer = new LineFramer(MAX_FRAME_BYTES);

/** @type {number | undefined} */
let you;
/** @type {Entry[]} */
let unsolved = [];

/** @param {ClientFrame} frame */
function send(frame) {
  socket.write(framer.wrap(JSON.stringify(frame)));
}

/** @param {Board} board */
function showBoard(board) {
  show("");
  for (const row of board.cells) {
    show(row.map((cell) => (cell === null ? " " : cell || "_")).join(" "));
  }
  show("");
  for (const { number, direction, question, length } of unsolved) {
    show(`${number} ${direction}: ${question} (${length})`);
  }
}

/** @param {Score} score */
function showScore({ scores, winners }) {
  show("The game is over.");
  for (const { player, name, correct } of scores) {
    show(`${name}: ${correct}${winners.includes(player) ? " (winner)" : ""}`);
  }
}

/**
 * @param {number} min
 * @param {number} max
 */
async function choosePlayers(min, max) {
  const question = `How many players, from ${min} to ${max}?`;
  const players = await askNumber(question, (number) => number >= min && number <= max);
  send({ type: "JOIN", players });
}

/** @returns {Promise<Direction>} */
async function askDirection() {
  for (;;) {
    const reply = await askUntil("Across or down (a/d)?", (text) => text === "a" || text === "d");
    const direction = reply === "a" ? "across" : "down";
    // With nothing left in this direction, no reply to the next question would be allowed.
    if (unsolved.some((entry) => entry.direction === direction)) return direction;
    show(`Every entry ${direction} is solved.`);
  }
}

/** @param {number} turn */
async function takeTurn(turn) {
  const direction = await askDirection();
  const number = await askNumber("Which number?", (typed) =>
    unsolved.some((entry) => entry.direction === direction && entry.number === typed),
  );
  const answer = await ask("Your guess?");
  send({ type: "GUESS", direction, number, answer, turn });
}

/** @param {ServerFrame} frame */
async function handle(frame) {
  switch (frame.type) {
    case "LOBBY":
      you = frame.you;
      show(`You are player ${you}. Seats taken: ${frame.players.length}.`);
      break;
    case "BOARD":
      unsolved = frame.entries.filter((entry) => entry.solvedBy === undefined);
      showBoard(frame);
      break;
    case "PROMPT":
      if (frame.ask === "players") {
        await choosePlayers(frame.min, frame.max);
      } else if (frame.ask === "guess" && frame.player === you) {
        await takeTurn(frame.turn);
      }
      break;
    case "RESULT":
      show(`Player ${frame.player} guessed ${frame.answer}: ${frame.correct ? "right" : "wrong"}.`);
      break;
    case "ERROR":
      show(frame.message);
      break;
    case "SCORE":
      showScore(frame);
      break;
  }
}

async function play() {
  send({ type: "JOIN" });
  // Unlike a "data" listener, this loop keeps later frames waiting while a question is open.
  for await (const read of socket) {
    for (const message of framer.cut(read)) {
      const frame = /** @type {ServerFrame | undefined} */ (parseObject(message));
      if (frame === undefined) continue;
      await handle(frame);
      if (frame.type === "SCORE") return;
    }
  }
  throw new Error("The server has closed the connection.");
}

try {
  await play();
} catch (fault) {
  show(fault instanceof Error ? fault.message : String(fault));
  process.exitCode = 1;
} finally {
  socket.destroy();
  closeKeyboard();
}
