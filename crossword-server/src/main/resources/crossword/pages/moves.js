/**
 * @typedef {import("./grid.js").Label & {type: string, answer?: string, turn: number, round?: number}} Move
 * @typedef {{move: Move, left: boolean}} Waiting `left` is true once the move may have reached the server
 */

/**
 * The player's one move that has had no answer yet. It touches no page.
 *
 * A move carries its turn and its round, so it is safe to send again after a drop. The LOBBY of the
 * new connection tells whether it arrived the first time.
 */
export class Moves {
  /** @type {number | undefined} The turn that is open for this player. */
  turn;
  /** Whether the waiting move was sent on the present connection. */
  sent = false;
  /** Whether the server has played the waiting move, and only its answer was lost. */
  played = false;

  /**
   * @param {(move: Move) => boolean} send gives false if there is no connection
   * @param {number} [round]
   * @param {Waiting} [waiting] from before a reload
   */
  constructor(send, round, waiting) {
    this.send = send;
    this.round = round;
    this.waiting = waiting;
  }

  /**
   * A move that has not left yet is replaced by the new one.
   * @param {import("./grid.js").Label} label
   * @param {string} [answer] none for a hint
   * @returns {"sent" | "queued" | "oneIsWaiting" | "notYourTurn"}
   */
  make({ direction, number }, answer) {
    const { turn, round } = this;
    if (this.waiting?.left) return "oneIsWaiting";
    if (turn === undefined) return "notYourTurn";
    const move = { type: answer ? "GUESS" : "HINT", direction, number, answer, turn, round };
    this.sent = this.send(move);
    this.waiting = { move, left: this.sent };
    return this.sent ? "sent" : "queued";
  }

  connectionLost() {
    this.sent = false;
  }

  /** @param {number} [moved] from LOBBY */
  lastMoveWas(moved) {
    this.played = !this.sent && this.waiting?.left === true && moved === this.waiting.move.turn;
  }

  /** Returns the move whose answer was lost, if there is one. The next BOARD shows what came of it. */
  takeUnanswered() {
    const move = this.played ? this.waiting?.move : undefined;
    if (move) this.forget();
    return move;
  }

  /**
   * @param {number} turn
   * @param {boolean} own
   * @returns {boolean} whether a waiting move was dropped, because its turn has passed
   */
  prompted(turn, own) {
    this.turn = own ? turn : undefined;
    if (!this.waiting) return false;
    if (this.waiting.move.turn !== this.turn) {
      this.forget();
      return true;
    }
    if (!this.sent && (this.sent = this.send(this.waiting.move))) this.waiting.left = true;
    return false;
  }

  /**
   * Takes a RESULT or a REVEAL for this player's seat, which may be a teammate's.
   * @param {import("./grid.js").Label & {turn: number, answer?: string}} answered
   * @returns {boolean} whether it answers the waiting move
   */
  answered({ turn, number, direction, answer }) {
    const move = this.waiting?.move;
    const own =
      move?.turn === turn &&
      move.number === number &&
      move.direction === direction &&
      move.answer === answer;
    if (own) this.forget();
    return own;
  }

  forget() {
    this.waiting = undefined;
    this.sent = this.played = false;
  }
}
