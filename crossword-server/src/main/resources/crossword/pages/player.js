import { Clues } from "./clues.js";
import { byId, field, list, make, say, standings, winnersLine } from "./dom.js";
import { Link } from "./link.js";

/** @type {import("./types.js").Lobby | undefined} */
let lobby;
/** @type {import("./types.js").Prompt | undefined} */
let turn;
/** @type {{turn: number, answer?: string} | undefined} A move that has had no answer yet. */
let unanswered;
/** @type {string[]} */
let news = [];
let turnEnds = 0;

const clues = new Clues();
const link = new Link(joinFrame, receive, () => say("link", "Connection lost. Reconnecting…"));

function joinFrame() {
  const token = localStorage.getItem("token");
  return token
    ? { type: "JOIN", token }
    : { type: "JOIN", name: field("name").value, room: field("room").value.trim() || undefined };
}

/** @param {string} shown */
function showOnly(shown) {
  for (const id of ["join", "count", "waiting", "game"]) byId(id).hidden = id !== shown;
  byId("leave").hidden = shown === "join";
}

/** @param {number} player */
function nameOf(player) {
  return lobby?.players[player - 1]?.name ?? `Player ${player}`;
}

/** @param {string} line */
function report(line) {
  news = [line, ...news].slice(0, 6);
  say("latest", line);
  list("news", news, (each) => make("li", "", each));
}

/** @param {string} text */
function setStatus(text) {
  const mine = turn !== undefined && turn.player === lobby?.you;
  say("status", text);
  byId("game").classList.toggle("mine", mine);
  for (const id of ["guess", "hint"]) byId(id).setAttribute("aria-disabled", String(!mine));
  tick();
}

function tick() {
  say("timer", turn?.seconds ? `${Math.max(0, Math.ceil((turnEnds - Date.now()) / 1000))} s` : "");
}

function drawScores() {
  const seats = (lobby?.players ?? []).map((seat) => ({
    ...seat,
    own: seat.player === lobby?.you,
    correct: clues.board?.entries.filter((entry) => entry.solvedBy === seat.player).length ?? 0,
  }));
  list("scores", seats, (seat) =>
    make(
      "li",
      seat.own ? "own" : seat.connected ? "" : "away",
      make("bdi", "", seat.name),
      seat.connected ? " " : " (away) ",
      make("b", "", seat.correct),
    ),
  );
  list("roster", seats, (seat) => make("li", seat.own ? "own" : "", make("bdi", "", seat.name)));
}

/** @param {import("./types.js").Frame} frame */
function receive(frame) {
  say("link", "");
  if (frame.type === "LOBBY") {
    lobby = frame;
    if (frame.token) localStorage.setItem("token", frame.token);
    if (byId("game").hidden) showOnly("waiting");
    say("code", `Room ${frame.room}`);
    say("problem", "");
    say(
      "awaited",
      frame.needed
        ? `Waiting for player ${frame.players.length + 1} of ${frame.needed}.`
        : "The host will start the game.",
    );
    drawScores();
  } else if (frame.type === "BOARD") {
    showOnly("game");
    say("about", [frame.title, frame.credit, frame.note].filter(Boolean).join(" · "));
    clues.show(frame);
    drawScores();
  } else if (frame.type === "PROMPT") {
    prompted(frame);
  } else if (frame.type === "RESULT") {
    if (
      frame.player === lobby?.you &&
      unanswered?.answer === frame.answer &&
      field("answer").value.trim() === frame.answer
    )
      setDraft("");
    report(
      `${nameOf(frame.player)} guessed “${frame.answer}” for ${frame.number} ${frame.direction}: ${frame.correct ? "correct!" : "incorrect."}`,
    );
  } else if (frame.type === "REVEAL") {
    report(`${nameOf(frame.player)} took a hint for ${frame.number} ${frame.direction}.`);
  } else if (frame.type === "PASS") {
    report(
      `${nameOf(frame.player)}: ${frame.reason === "timeout" ? "time is up" : "the turn passes"}.`,
    );
  } else if (frame.type === "PAUSE" && frame.paused) {
    turn = unanswered = undefined;
    setStatus("Paused");
  } else if (frame.type === "STANDINGS") {
    byId("ranking").hidden = false;
    say(
      "rank",
      frame.rank
        ? `${frame.over ? "Final place" : "Your place"}: ${frame.rank} of ${frame.of}`
        : "Standings",
    );
    standings("leaders", frame.leaders);
    if (frame.winners) setStatus(winnersLine(frame.winners));
  } else if (frame.type === "SCORE") {
    turn = unanswered = undefined;
    // A hosted round may have other tables. Its winner is named in STANDINGS, once all have ended.
    setStatus(
      frame.more || frame.scores.length === 1
        ? "Finished!"
        : frame.winners.length > 1
          ? "The game is a tie."
          : `${nameOf(frame.winners[0])} is the winner.`,
    );
    byId("move").hidden = true;
    if (!frame.more) giveUpSeat();
  } else if (frame.type === "ERROR") {
    refused(frame);
  }
}

/** @param {import("./types.js").Prompt} prompt */
function prompted(prompt) {
  if (prompt.ask === "players") {
    showOnly("count");
    list(
      "counts",
      Array.from({ length: prompt.max }, (_, i) => i + 1),
      (players) => {
        const button = make("button", "primary", players);
        button.onclick = () => link.send({ type: "JOIN", players });
        return button;
      },
    );
  } else if (prompt.ask === "guess") {
    turn = prompt;
    turnEnds = Date.now() + 1000 * (prompt.seconds ?? 0);
    byId("move").hidden = false;
    // After a drop the same turn is announced again. Its number makes the repeated move count once.
    if (unanswered?.turn === prompt.turn) link.send(unanswered);
    else unanswered = undefined;
    setStatus(prompt.player === lobby?.you ? "Your turn" : `${nameOf(prompt.player)}’s turn`);
  }
}

/** @param {{code: string, message: string, fatal?: boolean, saved?: boolean}} error */
function refused({ code, message, fatal, saved }) {
  if (saved || (lobby && ["timeout", "server_full", "rate_limited", "server_error"].includes(code)))
    return;
  if (code === "bad_token" && lobby?.needed && !clues.board) {
    // A seat is freed at once if its game has not begun, so ask for a new one.
    localStorage.removeItem("token");
    link.open();
  } else if (fatal || code === "bad_name") {
    if (code === "replaced") link.close();
    else giveUpSeat();
    showOnly("join");
    say("problem", code === "bad_token" ? "" : message);
  } else {
    unanswered = undefined;
    if (code !== "stale_turn") say("latest", message);
  }
}

function giveUpSeat() {
  link.close();
  localStorage.removeItem("token");
}

/** @param {string} text */
function setDraft(text) {
  field("answer").value = text;
  sessionStorage.setItem("draft", text);
}

/** @param {string} [answer] none for a hint */
function move(answer) {
  const entry = clues.entry();
  if (!turn || turn.player !== lobby?.you)
    return say("latest", "Wait for your turn. Your answer stays here.");
  if (!entry || unanswered || answer === "") return;
  const frame = {
    type: answer ? "GUESS" : "HINT",
    direction: entry.direction,
    number: entry.number,
    answer,
    turn: turn.turn,
  };
  unanswered = frame;
  link.send(frame);
}

byId("join").onsubmit = (event) => {
  event.preventDefault();
  localStorage.setItem("name", field("name").value);
  link.open();
  say("problem", "Joining…");
};
byId("move").onsubmit = (event) => {
  event.preventDefault();
  move(field("answer").value.trim());
};
// The second click of a double click would otherwise spend the next turn too.
byId("hint").onclick = (event) => event.detail < 2 && move();
byId("answer").oninput = () => sessionStorage.setItem("draft", field("answer").value);
byId("zoom").onclick = () =>
  byId("zoom").setAttribute("aria-pressed", String(byId("grid").classList.toggle("zoomed")));
byId("leave").onclick = () => {
  if (turn && !confirm("Leave the game for good?")) return;
  link.send({ type: "LEAVE" });
  giveUpSeat();
  location.reload();
};

field("name").value = localStorage.getItem("name") ?? "";
field("room").value = new URLSearchParams(location.search).get("room") ?? "";
setDraft(sessionStorage.getItem("draft") ?? "");
setInterval(tick, 250);
if (localStorage.getItem("token")) link.open();
