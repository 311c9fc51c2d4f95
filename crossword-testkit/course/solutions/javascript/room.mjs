import { error } from "./frames.mjs";
import { Game } from "./game.mjs";

/** @import { Connection } from "./connection.mjs" */
/** @import { Guess, Join } from "./frames.mjs" */
/** @import { Player } from "./game.mjs" */
/** @import { Puzzle } from "./puzzle.mjs" */

/** @typedef {{ connection: Connection, name: string | undefined }} Guest */

const MIN_PLAYERS = 1;
const MAX_PLAYERS = 3;

/** Seats the clients that join, and holds one game after another. */
export class Room {
  #puzzle;
  /** @type {Guest[]} Those who wait while the opener, who is the first, chooses. */
  #line = [];
  /** @type {Guest[]} */
  #seats = [];
  /** The opener's choice, or 0 until it has been made. */
  #needed = 0;
  /** @type {Game | undefined} */
  #game;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.#puzzle = puzzle;
  }

  /**
   * @param {Connection} connection
   * @param {Join} frame
   */
  join(connection, frame) {
    const guest = { connection, name: frame.name };
    if (this.#line[0]?.connection === connection) {
      this.#choose(frame.players);
    } else if ([...this.#line, ...this.#seats].some((other) => other.connection === connection)) {
      connection.send(error("unexpected_frame", "You have joined already."));
    } else if (this.#needed > 0) {
      this.#seat(guest);
    } else {
      this.#line.push(guest);
      if (this.#line.length === 1) this.#choose(frame.players);
    }
  }

  /**
   * @param {Connection} connection
   * @param {Guess} frame
   */
  guess(connection, frame) {
    const game = this.#game;
    const player = game?.playerAt(connection);
    if (game === undefined || player === undefined) {
      connection.send(error("unexpected_frame", "You are not in a running game."));
      return;
    }
    game.guess(player, frame);
    if (game.solved) this.#empty();
  }

  /** @param {Connection} connection */
  leave(connection) {
    if (this.#game !== undefined) {
      this.#leaveGame(this.#game, connection);
    } else if (this.#needed > 0) {
      this.#leaveSeat(connection);
    } else {
      this.#leaveLine(connection);
    }
  }

  /** @param {number | undefined} players */
  #choose(players) {
    if (players === undefined) {
      this.#askOpener();
    } else if (players < MIN_PLAYERS || players > MAX_PLAYERS) {
      const message = `Choose from ${MIN_PLAYERS} to ${MAX_PLAYERS} players.`;
      this.#line[0].connection.send(error("bad_players", message));
    } else {
      this.#needed = players;
      for (const guest of this.#line.splice(0)) this.#seat(guest);
    }
  }

  #askOpener() {
    const opener = this.#line[0].connection;
    opener.send({ type: "PROMPT", ask: "players", min: MIN_PLAYERS, max: MAX_PLAYERS });
  }

  /** @param {Guest} guest */
  #seat(guest) {
    if (this.#game !== undefined) {
      guest.connection.closeWithError("game_full", "The game has no free seat.");
      return;
    }
    this.#seats.push(guest);
    this.#sendLobby();
    if (this.#seats.length === this.#needed) {
      this.#game = new Game(this.#puzzle, this.#players());
      this.#game.start();
    }
  }

  /**
   * Made afresh each time, because numbers and default names change when a seat is given up.
   * @returns {Player[]}
   */
  #players() {
    return this.#seats.map(({ connection, name }, index) => ({
      connection,
      number: index + 1,
      name: name ?? `Player ${index + 1}`,
      correct: 0,
      connected: true,
    }));
  }

  #sendLobby() {
    const seated = this.#players();
    const players = seated.map(({ number, name, connected, correct }) => ({
      player: number,
      name,
      connected,
      correct,
    }));
    for (const { connection, number } of seated) {
      connection.send({ type: "LOBBY", room: "MAIN", you: number, needed: this.#needed, players });
    }
  }

  /** @param {Connection} connection */
  #leaveLine(connection) {
    const place = this.#line.findIndex((guest) => guest.connection === connection);
    if (place < 0) return;
    this.#line.splice(place, 1);
    if (place === 0 && this.#line.length > 0) this.#askOpener();
  }

  /** @param {Connection} connection */
  #leaveSeat(connection) {
    const seat = this.#seats.findIndex((guest) => guest.connection === connection);
    if (seat < 0) return;
    this.#seats.splice(seat, 1);
    if (this.#seats.length === 0) {
      this.#empty();
    } else {
      this.#sendLobby();
    }
  }

  /**
   * @param {Game} game
   * @param {Connection} connection
   */
  #leaveGame(game, connection) {
    const player = game.playerAt(connection);
    if (player === undefined) return;
    game.leave(player);
    if (game.deserted) this.#empty();
  }

  #empty() {
    const guests = this.#seats.splice(0);
    this.#needed = 0;
    this.#game = undefined;
    // Closing comes last, because it calls leave, which must no longer know these guests.
    for (const { connection } of guests) connection.close();
  }
}
