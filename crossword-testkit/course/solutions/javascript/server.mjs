import { createServer } from "node:net";
import { Connection } from "./connection.mjs";
import { error, parseClientFrame } from "./frames.mjs";
import { loadPuzzle } from "./puzzle.mjs";
import { Room } from "./room.mjs";

const [port, puzzleFile] = process.argv.slice(2);
if (puzzleFile === undefined) {
  console.error("Usage: node server.mjs PORT PUZZLE");
  process.exit(2);
}

const room = new Room(loadPuzzle(puzzleFile));

/**
 * @param {Connection} connection
 * @param {Buffer} message
 */
function onMessage(connection, message) {
  const frame = parseClientFrame(message);
  if (frame === undefined) {
    connection.send(error("bad_frame", "That is not a good PING, JOIN or GUESS."));
  } else if (frame.type === "PING") {
    // JSON.stringify leaves out a field that is undefined.
    connection.send({ type: "PONG", echo: frame.echo });
  } else if (frame.type === "JOIN") {
    room.join(connection, frame);
  } else {
    room.guess(connection, frame);
  }
}

/** @param {Connection} connection */
function onLeave(connection) {
  room.leave(connection);
}

// allowHalfOpen leaves the closing to Connection, so that every ending takes the same path.
const server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
  new Connection(socket, { onMessage, onLeave });
});
server.listen(Number(port), "127.0.0.1");
