// The player's moves that have had no answer yet. They go out one at a time.
//
// A move carries its turn and its round, so it is safe to send again after a drop. The LOBBY of the
// new connection tells whether it arrived the first time.
import { keyOf } from "./grid.js";

/**
 * @typedef {import("./grid.js").Label & {answer?: string}} Move with no answer, a hint
 * @typedef {object} Moves
 * @property {Move[]} queue
 * @property {number} [turn] the turn that is open for this player
 * @property {number} [meantFor] the turn that the first move is for, where players take turns
 * @property {number} [leftIn] the turn with which the first move may have reached the server
 * @property {boolean} [sent] whether that was on the present connection
 * @property {boolean} [ready] whether the present connection has had its PROMPT
 */

/**
 * A move that has not left yet is replaced by its correction. `free` is true where there are no turns.
 * @type {(moves: Moves, move: Move, free: boolean) => Moves | "oneIsWaiting" | "notYourTurn"}
 */
export function made(moves, move, free) {
  const { queue, turn, leftIn } = moves;
  const same = queue.findIndex((each) => keyOf(each) === keyOf(move));
  if ((same === 0 && leftIn !== undefined) || (!move.answer && queue.length > 0))
    return "oneIsWaiting";
  if (turn === undefined && !free) return "notYourTurn";
  if (same >= 0) return { ...moves, queue: queue.map((each, i) => (i === same ? move : each)) };
  return { ...moves, queue: [...queue, move], meantFor: queue.length ? moves.meantFor : turn };
}

/**
 * Returns the frame that should go out now, if any, and the moves after it has.
 * @type {(moves: Moves, round?: number) => [Moves, object?]}
 */
export function sending(moves, round) {
  const { queue, turn, sent, ready } = moves;
  if (!queue[0] || turn === undefined || sent || !ready) return [moves];
  const frame = { type: queue[0].answer ? "GUESS" : "HINT", ...queue[0], turn, round };
  return [{ ...moves, sent: true, leftIn: turn }, frame];
}

/** @type {(moves: Moves) => Moves} */
export const cutOff = (moves) => ({ ...moves, sent: false, ready: false });

/** @type {(moves: Moves) => Moves} */
export const withoutFirst = (moves) => ({
  ...moves,
  queue: moves.queue.slice(1),
  leftIn: undefined,
  sent: false,
});

/**
 * The first move has been played. The next waits for the turn after it.
 * @type {(moves: Moves) => Moves}
 */
export const afterFirst = (moves) => ({
  ...withoutFirst(moves),
  turn: undefined,
  meantFor: (moves.leftIn ?? 0) + 1,
});

/**
 * Where players take turns, moves whose turn has passed are dropped.
 * @type {(moves: Moves, turn: number, own: boolean, free: boolean) => Moves}
 */
export function prompted(moves, turn, own, free) {
  const open = { turn: own ? turn : undefined, ready: true };
  return free || (own && turn === moves.meantFor) ? { ...moves, ...open } : { queue: [], ...open };
}

/**
 * Returns whether a RESULT or a REVEAL for this seat is of the first move, and not a teammate's.
 * @type {(moves: Moves, played: Move & {turn: number}) => boolean}
 */
export function answers({ queue: [first], leftIn }, played) {
  return leftIn === played.turn && keyOf(first) === keyOf(played) && first.answer === played.answer;
}

/**
 * Drops the moves that have not left and whose entries are finished.
 * @type {(moves: Moves, isOpen: (move: Move) => boolean) => Moves}
 */
export function stillOpen(moves, isOpen) {
  const queue = moves.queue.filter(
    (move, i) => isOpen(move) || (i === 0 && moves.leftIn !== undefined),
  );
  return { ...moves, queue };
}
