import { byId, list, make, poll, say, standings, winnersLine } from "./dom.js";
import { drawGrid, isOpen, lengthOf } from "./grid.js";

const QUESTIONS = 5;
const PAGE_MS = 8000;

poll(async () => {
  /** @type {import("./host-types.js").Room} */
  const room = await (await fetch("/api/projector")).json();
  const board = room.phase === "playing" ? room.board : null;
  const address = room.join.replace(/^http:\/\/|\/$/g, "");
  if (byId("join").textContent !== address) byId("qr").setAttribute("src", `/qr.svg?${address}`);
  document.body.dataset.phase = board ? "board" : room.phase;
  say("join", address);
  say("code", `Room ${room.code}`);
  say("headline", headline(room));
  list("names", room.phase === "waiting" ? room.people.slice(-24) : [], ({ name }) =>
    make("li", "", make("bdi", "", name)),
  );
  standings("standings", room.standings.slice(0, 8));
  if (board) drawGrid(byId("grid"), board);
  const open = board?.entries.filter(isOpen) ?? [];
  const first = (Math.floor(Date.now() / PAGE_MS) % Math.ceil(open.length / QUESTIONS)) * QUESTIONS;
  list("questions", open.slice(first, first + QUESTIONS), (entry) =>
    make(
      "li",
      "",
      make("b", "", `${entry.number} ${entry.direction} `),
      make(
        "bdi",
        "",
        entry.letterCount ? `${entry.question} (${lengthOf(entry)})` : entry.question,
      ),
    ),
  );
});

/** @param {import("./host-types.js").Room} room */
function headline({ phase, paused, turn, round, people, winners }) {
  if (phase === "waiting") return people.length ? `${people.length} here` : "Scan to join";
  if (phase === "playing") return paused ? "Paused" : turn ? `${turn}’s turn` : `Round ${round}`;
  return winnersLine(winners);
}
