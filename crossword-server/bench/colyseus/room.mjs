// The least that a Colyseus room can do for the same game: check the turn and the answer, and broadcast.
// Usage: node room.mjs PUZZLE.json
import { readFileSync } from "node:fs";
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

const { entries } = JSON.parse(readFileSync(process.argv[2], "utf8"));

class Crossword extends Room {
  maxClients = 3;
  turn = 1;
  seat = 0;
  solved = 0;

  onCreate() {
    this.onMessage("GUESS", (client, { direction, number, answer }) => {
      if (client !== this.clients[this.seat]) return;
      const entry = entries.find((each) => each.number === number && each.direction === direction);
      const correct = entry.answer === answer.toUpperCase();
      this.broadcast("RESULT", {
        player: this.seat + 1,
        turn: this.turn++,
        direction,
        number,
        answer,
        correct,
      });
      if (!correct) this.seat = (this.seat + 1) % 3;
      if (correct && ++this.solved === entries.length) this.broadcast("SCORE", {});
      else this.prompt();
    });
  }

  onJoin(client) {
    client.send("LOBBY", {});
    if (this.clients.length === 3) this.lock().then(() => this.prompt());
  }

  prompt() {
    this.broadcast("PROMPT", { ask: "guess", player: this.seat + 1, turn: this.turn });
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("crossword", Crossword);
await server.listen(0, "127.0.0.1");
console.log(`Listening on port ${transport.server.address().port}.`);
