import { error } from "./frames.mjs";
import { boardFrame } from "./puzzle.mjs";

/** @import { Connection } from "./connection.mjs" */
/** @import { Guess, Score, ServerFrame } from "./frames.mjs" */
/** @import { Puzzle, PuzzleEntry } from "./puzzle.mjs" */

/**
 * @typedef {{ connection: Connection, number: number, name: string, correct: number,
 *   connected: boolean }} Player
 */

/**
 * One game, from its first turn to its last.
 *
 * A turn needs no semaphore here. Node runs one handler at a time, and nothing below awaits, so
 * checking a guess and playing it are already one step.
 */
export class Game {
  #puzzle;
  #players;
  #current;
  #turn = 0;
  /** @type {Map<PuzzleEntry, number>} */
  #solvers = new Map();

  /**
   * @param {Puzzle} puzzle
   * @param {Player[]} players
   */
  constructor(puzzle, players) {
    this.#puzzle = puzzle;
    this.#players = players;
    this.#current = players[0];
  }

  /** @returns {boolean} */
  get solved() {
    return this.#solvers.size === this.#puzzle.entries.length;
  }

  /** @returns {boolean} */
  get deserted() {
    return this.#players.every((player) => !player.connected);
  }

  /**
   * @param {Connection} connection
   * @returns {Player | undefined}
   */
  playerAt(connection) {
    return this.#players.find((player) => player.connection === connection);
  }

  start() {
    this.#broadcast(boardFrame(this.#puzzle, this.#solvers));
    this.#openTurn(this.#players[0]);
  }

  /**
   * @param {Player} player
   * @param {Guess} guess
   */
  guess(player, guess) {
    const entry = this.#puzzle.entries.find(
      ({ number, direction }) => number === guess.number && direction === guess.direction,
    );
    if (guess.turn !== undefined && guess.turn !== this.#turn) {
      player.connection.send(error("stale_turn", "That turn is not the open one."));
    } else if (player !== this.#current) {
      player.connection.send(error("not_your_turn", "It is another player's turn."));
    } else if (entry === undefined) {
      player.connection.send(error("no_such_clue", "No entry has that number and direction."));
    } else if (this.#solvers.has(entry)) {
      player.connection.send(error("already_solved", "That entry is solved."));
    } else {
      this.#play(player, entry, guess.answer);
    }
  }

  /** @param {Player} player */
  leave(player) {
    player.connected = false;
    if (this.deserted || player !== this.#current) return;
    this.#broadcast({ type: "PASS", player: player.number, turn: this.#turn, reason: "left" });
    this.#openTurn(this.#nextPlayer());
  }

  /**
   * @param {Player} player
   * @param {PuzzleEntry} entry
   * @param {string} answer
   */
  #play(player, entry, answer) {
    const correct = answer.trim().toUpperCase() === entry.answer;
    if (correct) {
      this.#solvers.set(entry, player.number);
      player.correct++;
    }
    this.#broadcast({
      type: "RESULT",
      player: player.number,
      turn: this.#turn,
      direction: entry.direction,
      number: entry.number,
      answer,
      correct,
      letters: correct ? [...entry.answer] : undefined,
    });
    this.#broadcast(boardFrame(this.#puzzle, this.#solvers));
    if (this.solved) {
      this.#broadcast(this.#scoreFrame());
    } else {
      this.#openTurn(correct ? player : this.#nextPlayer());
    }
  }

  /** @param {Player} player */
  #openTurn(player) {
    this.#current = player;
    this.#turn++;
    this.#broadcast({ type: "PROMPT", ask: "guess", player: player.number, turn: this.#turn });
  }

  /** @returns {Player} */
  #nextPlayer() {
    const present = this.#players.filter((player) => player.connected);
    return present.find((player) => player.number > this.#current.number) ?? present[0];
  }

  /** @returns {Score} */
  #scoreFrame() {
    const scores = this.#players.map(({ number, name, correct }) => ({
      player: number,
      name,
      correct,
    }));
    const best = Math.max(...scores.map((score) => score.correct));
    const winners = scores.filter((score) => score.correct === best).map((score) => score.player);
    return { type: "SCORE", scores, winners };
  }

  /** @param {ServerFrame} frame */
  #broadcast(frame) {
    for (const player of this.#players) {
      if (player.connected) player.connection.send(frame);
    }
  }
}
