// The state of the player's page: joining, the time between games, and leaving. The rest is in game.js.
import { keptOf, received as inGame, seated } from "./game.js";
import { cutOff } from "./moves.js";
import { WORDS } from "./words.js";

/**
 * @typedef {{token?: string, watching?: string}} TabsSeat `watching` is a room's code, or "" for any
 * @typedef {object} Visit
 * @property {string} name as typed, and so is `room`
 * @property {string} room
 * @property {boolean} keepPrivate
 * @property {number} mostRooms how many the players may open. In a class, none.
 * @property {import("./seat.js").ListedSeat[]} listed the seats of all this device's tabs
 * @property {TabsSeat} seat
 * @property {number} attempt changes whenever the page wants a new connection; 0 while it wants none
 * @property {boolean} [opensPrivate] whether the JOIN asks for a private room
 * @property {boolean} [down]
 * @property {string} [problem] why they are not in
 * @property {string} [notice] news between two games
 * @property {number} [mostPlayers] while they are asked how many will play
 * @property {import("./game.js").Game} [game]
 * @property {import("./game.js").KeptGame} [kept]
 * @property {{after: string, seats: number}} [accepted] a yes to a rematch: after which game, of how many seats
 * @property {number} [rematchAt] when the next game begins at the latest
 * @property {"closed" | "withoutThem"} [noNextGame]
 * @property {string} [spent] a token that leads nowhere any more
 * @property {{name: string, classId?: number}} [removed] while the host may still let them back in
 * @property {object[]} outbox frames to send
 * @property {{room: string, link: string, copied?: boolean}} [invite]
 * @property {import("./screen.js").Screen} screen
 * @property {number} now
 */

/** After these the server closes, but the seat is still there to come back to. */
const PASSING_FAULTS = ["timeout", "server_full", "rate_limited", "server_error"];

/** @param {Visit} visit */
export const typedRoom = ({ room }) => room.trim().toUpperCase();

/** @param {Visit} visit */
export function viewOf({ game, mostPlayers }) {
  return mostPlayers ? "count" : !game ? "join" : game.solving ? "game" : "waiting";
}

/** @param {Visit} visit */
export function joinFrame(visit) {
  const { token, watching } = visit.seat;
  const join = { type: "JOIN", stay: true };
  if (token) return { ...join, token };
  if (watching !== undefined) return { ...join, watch: true, room: watching || undefined };
  const wish = visit.opensPrivate ? { private: true } : { room: typedRoom(visit) || undefined };
  return { ...join, name: visit.name, ...wish };
}

/** @type {(visit: Visit, frame: object) => Visit} */
export const send = (visit, frame) => ({ ...visit, outbox: [...visit.outbox, frame] });

/** @type {(visit: Visit, seat: TabsSeat, opensPrivate?: boolean) => Visit} */
export function join(visit, seat, opensPrivate) {
  // In a race, a second seat would be a place to try out answers.
  const isNew = !seat.token && seat.watching === undefined;
  const racing = visit.listed.find(({ mode, token }) => mode === "race" && token !== visit.spent);
  if (isNew && racing) return { ...visit, problem: WORDS.oneSeatADevice(racing.name) };
  const cleared = { notice: undefined, noNextGame: undefined, removed: undefined };
  return {
    ...visit,
    ...cleared,
    seat,
    opensPrivate,
    attempt: visit.attempt + 1,
    problem: WORDS.joining,
  };
}

/** @type {(visit: Visit, problem: string, spent?: string) => Visit} */
export function startAgain({ name, room, mostRooms, listed, outbox, screen, now }, problem, spent) {
  const same = { name, room, mostRooms, listed, outbox, screen, now };
  return { ...same, keepPrivate: false, seat: {}, attempt: 0, problem, spent };
}

/** @type {(visit: Visit) => Visit} */
export function lost(visit) {
  const { game } = visit;
  return { ...visit, down: true, game: game && { ...game, moves: cutOff(game.moves) } };
}

/** @type {(visit: Visit) => Visit} */
export function acceptRematch(visit) {
  const accepted = visit.game && { after: visit.game.id, seats: visit.game.lobby.players.length };
  return send(
    { ...visit, accepted, notice: WORDS.askingForRematch },
    { type: "JOIN", again: true },
  );
}

/** @type {(visit: Visit, frame: import("./types.js").Frame, now: number) => Visit} */
export function received(before, frame, now) {
  const visit = { ...before, down: false, now };
  if (frame.type === "PROMPT" && frame.ask === "players")
    return { ...visit, mostPlayers: frame.max };
  if (frame.type === "ERROR" && (frame.fatal || frame.code === "bad_name"))
    return sentAway(visit, frame);
  if (frame.type === "LOBBY") return lobbyCame(visit, frame);
  if (!visit.game) return visit;
  const next = { ...visit, game: inGame(visit.game, frame, now) };
  if (frame.type === "RESULT") return { ...next, notice: undefined };
  if (frame.type !== "SCORE" || !next.game.lobby.needed) return next;
  if (!frame.more) return withNoNextGame(next, WORDS.wentOnWithoutYou, true);
  // The same SCORE comes again after a drop, in which a yes may have been lost.
  if (visit.accepted?.after === next.game.id) return acceptRematch(next);
  return { ...next, accepted: undefined, notice: undefined };
}

/** @type {(visit: Visit, lobby: import("./types.js").Lobby) => Visit} */
function lobbyCame(before, lobby) {
  const { token, room, players, you = 0, mode, secondsLeft } = lobby;
  const rematchAt = secondsLeft === undefined ? undefined : before.now + 1000 * secondsLeft;
  const visit = { ...before, rematchAt };
  // In the LOBBY of a rematch, only those who have said yes are connected.
  if (visit.game?.score && rematchAt && !players[you - 1]?.connected) {
    const willing = players.filter(({ connected }) => connected).map(({ name }) => name);
    return { ...visit, notice: WORDS.wantRematch(willing) };
  }
  const game = seated(visit.game, lobby, visit.kept);
  const { accepted } = visit;
  const stayed =
    accepted && !game.news.length ? WORDS.didNotStay(accepted.seats - players.length) : "";
  return {
    ...visit,
    game,
    seat: token ? { token } : { watching: room },
    notice: accepted?.after === game.id ? visit.notice : stayed,
    // In a class, the next pupil on this device is someone else.
    name: mode ? "" : visit.name,
    opensPrivate: false,
    mostPlayers: undefined,
    problem: undefined,
  };
}

/**
 * The result of the last game stays in sight.
 * @type {(visit: Visit, why: string, othersPlayOn: boolean) => Visit}
 */
function withNoNextGame(visit, notice, othersPlayOn) {
  const ended = { attempt: 0, accepted: undefined, rematchAt: undefined, spent: visit.seat.token };
  return { ...visit, ...ended, notice, noNextGame: othersPlayOn ? "withoutThem" : "closed" };
}

/** @type {(visit: Visit, problem: import("./types.js").Problem) => Visit} */
function sentAway(visit, { code, message, saved }) {
  const { game, seat, accepted } = visit;
  if (saved || (game && PASSING_FAULTS.includes(code))) return visit;
  // In these two the seat stays listed on the device, and its button leads back to it.
  if (code === "replaced")
    return {
      ...startAgain(visit, WORDS.replaced),
      kept: game && { ...keptOf(game), moves: { queue: [] } },
    };
  if (code === "no_puzzle" && accepted) return startAgain(visit, message);
  if (game?.score && !game.lobby.mode)
    return withNoNextGame(
      visit,
      code === "bad_token" ? WORDS.seatIsGone : message,
      code === "game_full",
    );
  const listed = visit.listed.find(({ token }) => token === seat.token);
  const removed = listed?.mode ? { name: listed.name } : undefined;
  if (code !== "bad_token") return { ...startAgain(visit, message, seat.token), removed };
  if (game?.lobby.needed && !game.solving && !game.lobby.game && !game.lobby.mode) {
    // The seat was freed while the connection was down, so ask for a new one.
    return join(
      { ...visit, room: game.lobby.invite ? game.lobby.room : "", spent: seat.token },
      {},
    );
  }
  // That the seat of an earlier lesson or evening is gone is no news.
  const old = !game && (listed?.mode || listed?.finished);
  const why = old ? "" : listed?.mode ? WORDS.seatInClassIsGone : WORDS.seatTimedOut;
  return { ...startAgain(visit, why, seat.token), removed };
}

/**
 * Takes what the projector shows, from which a pupil who was removed learns that they may come back.
 * @type {(visit: Visit, room: {classId: number, removedCount: number, letBackIn: string[]}) => Visit}
 */
export function classSeen(visit, { classId, removedCount, letBackIn }) {
  const { removed } = visit;
  if (!removed) return visit;
  const same = (removed.classId ?? classId) === classId;
  if (same && letBackIn.includes(removed.name)) return join({ ...visit, name: removed.name }, {});
  return { ...visit, removed: same && removedCount > 0 ? { ...removed, classId } : undefined };
}
