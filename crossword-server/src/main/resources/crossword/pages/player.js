// The player's page. It draws the state of visit.js, and keeps the link and the storage in step with it.
import { keptOf } from "./game.js";
import { GameView } from "./game-view.js";
import { HowMany, JoinForm, Waiting } from "./join-views.js";
import { linkToServer, sendOnce } from "./link.js";
import { sending } from "./moves.js";
import { followScreen, isCramped, isTouched, measured } from "./screen.js";
import {
  holdSeat,
  idleSeat,
  listedSeats,
  noteFinished,
  noteUse,
  setTabsSeat,
  tabsSeat,
  unlist,
} from "./seat.js";
import { inTab, onDevice } from "./storage.js";
import { arriveAt, button, html, mount, When } from "./view.js";
import {
  classSeen,
  join,
  joinFrame,
  lost,
  received,
  startAgain,
  typedRoom,
  viewOf,
} from "./visit.js";
import { LABELS, WORDS } from "./words.js";

/**
 * @typedef {import("./visit.js").Visit} Visit
 * @typedef {{visit: Visit, update: import("./view.js").Update<Visit>}} Props
 */

/** @type {Visit} */
const first = {
  name: onDevice.get("name") ?? "",
  room: new URLSearchParams(location.search).get("room") ?? "",
  keepPrivate: false,
  mostRooms: 0,
  listed: listedSeats(),
  seat: {},
  attempt: 0,
  kept: inTab.get("game"),
  outbox: [],
  screen: measured(),
  now: Date.now(),
};
const page = mount(first, draw);
const link = linkToServer({
  join: () => joinFrame(page.state),
  lost: () => update(lost),
  received(frame) {
    if (frame.type === "PONG") noteUse(Date.now());
    update((visit) => received(visit, frame, Date.now()));
  },
});

/** @type {import("./view.js").Update<Visit>} */
function update(change) {
  const before = page.state;
  const visit = change(before);
  const [moves, move] = visit.game ? sending(visit.game.moves, visit.game.lobby.round) : [];
  const game = visit.game && moves && { ...visit.game, moves };
  for (const frame of move ? [...visit.outbox, move] : visit.outbox) link.send(frame);
  if (visit.attempt !== before.attempt) link[visit.attempt ? "open" : "close"]();
  store({ ...visit, game }, before);
  page.update(() => ({ ...visit, game, outbox: [], listed: listedSeats(), now: Date.now() }));
}

/** @type {(visit: Visit, before: Visit) => void} */
function store({ game, kept, seat, spent, name }, before) {
  if (spent && spent !== before.spent) unlist(spent);
  if (game && game.lobby !== before.game?.lobby) {
    const { token, room, players, you = 0, mode } = game.lobby;
    const known = listedSeats().find((each) => each.token === before.seat.token)?.name;
    // A team's seat has the team's name.
    const own = players[you - 1]?.members ? undefined : players[you - 1]?.name;
    if (token)
      holdSeat({
        token,
        room,
        name: own ?? known ?? before.name.trim(),
        mode,
      });
    if (mode || name) onDevice.set("name", name);
  }
  setTabsSeat(seat);
  if (game?.score && !game.lobby.mode && (game.lobby !== before.game?.lobby || !before.game.score))
    noteFinished();
  if (game || before.game) inTab.set("game", game ? keptOf(game) : kept);
}

function leave() {
  const { seat, game } = page.state;
  const { token } = seat;
  if (token && game?.solving && !game.score && !confirm(WORDS.reallyLeave)) return;
  // Even with the link down the server should know, so that the others do not wait.
  if (!link.send({ type: "LEAVE" }) && token)
    sendOnce([{ type: "JOIN", token, again: false }, { type: "LEAVE" }]);
  update((visit) => startAgain({ ...visit, room: "" }, "", token));
}

/** @param {Visit} visit */
function draw(visit) {
  const { game, rematchAt, now } = visit;
  const view = viewOf(visit);
  const View = { join: JoinForm, count: HowMany, waiting: Waiting, game: GameView }[view];
  const code = game && (game.lobby.token ? WORDS.room : WORDS.watching)(game.lobby.room);
  const countdown =
    rematchAt && WORDS.beginsWithin(Math.max(0, Math.ceil((rematchAt - now) / 1000)));
  const watchNext = () => update((each) => join(each, { watching: game?.lobby.room ?? "" }));
  // On a phone the focus in a box would bring up the keyboard.
  const boxes =
    !isTouched() &&
    { join: "name", game: game?.lobby.token && "answer", count: "", waiting: "" }[view];
  const focus =
    boxes || { join: "title", game: "status", count: "heading", waiting: "heading" }[view];
  return html`<div class=${view === "game" && !game?.score && isCramped(visit.screen) ? "cramped" : ""}>
    <header>
      <h1 id="title" tabindex="-1">${LABELS.crossword}</h1>
      <span id="code">${code}</span>
      ${view !== "join" && button(LABELS.leave, leave, { id: "leave" })}
    </header>
    <p id="link" class="alert" role="status">${visit.down && WORDS.reconnecting}</p>
    <main>
      <p id="notice" role="status">${visit.notice}</p>
      <p id="rematch-clock" role="timer">${countdown}</p>
      ${visit.noNextGame === "withoutThem" && button(LABELS.watchNext, watchNext, { id: "watch-next" })}
      <${View} visit=${visit} update=${update} game=${game} solving=${game?.solving} />
    </main>
    <${When} changes=${`${view} ${view === "game" && game?.id}`} run=${() => arriveAt(focus)} />
  </div>`;
}

/**
 * Without an answer, the page only offers less.
 * @type {(path: string, change: (visit: Visit, reply: any) => Visit) => Promise<void>}
 */
const ask = (path, change) =>
  fetch(path)
    .then((reply) => reply.json())
    .then(
      (reply) => update((visit) => change(visit, reply)),
      () => {},
    );

followScreen(page.update);
addEventListener("storage", () => page.update((visit) => ({ ...visit, listed: listedSeats() })));
addEventListener("pagehide", () => noteUse(0));
setInterval(() => {
  const { game, rematchAt } = page.state;
  if (rematchAt || game?.turn?.endsAt || game?.standings?.secondsLeft)
    page.update((visit) => ({ ...visit, now: Date.now() }));
}, 500);
setInterval(() => page.state.removed && ask("/api/projector", classSeen), 2000);
ask("/api/rooms", (visit, { most }) => ({ ...visit, mostRooms: most }));

const { token = idleSeat(typedRoom(first))?.token, watching } = tabsSeat();
update((visit) =>
  watching !== undefined ? join(visit, { watching }) : token ? join(visit, { token }) : visit,
);
