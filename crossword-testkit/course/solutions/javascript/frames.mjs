/**
 * @typedef {"across" | "down"} Direction
 * @typedef {{ type: "PING", echo?: string }} Ping
 * @typedef {{ type: "JOIN", name?: string, players?: number }} Join
 * @typedef {{ type: "GUESS", direction: Direction, number: number, answer: string,
 *   turn?: number }} Guess
 * @typedef {Ping | Join | Guess} ClientFrame
 */

/**
 * @typedef {{ number: number, direction: Direction, row: number, column: number, length: number,
 *   question: string, solvedBy?: number }} Entry
 * @typedef {{ player: number, name: string, correct: number }} Standing
 * @typedef {{ type: "PONG", echo?: string }} Pong
 * @typedef {{ type: "PROMPT", ask: "players", min: number, max: number }} PlayersPrompt
 * @typedef {{ type: "PROMPT", ask: "guess", player: number, turn: number }} GuessPrompt
 * @typedef {{ type: "LOBBY", room: string, you: number, needed: number,
 *   players: (Standing & { connected: boolean })[] }} Lobby
 * @typedef {{ type: "BOARD", width: number, height: number, cells: (string | null)[][],
 *   entries: Entry[] }} Board
 * @typedef {{ type: "RESULT", player: number, turn: number, direction: Direction, number: number,
 *   answer: string, correct: boolean, letters?: string[] }} Result
 * @typedef {{ type: "PASS", player: number, turn: number, reason: string }} Pass
 * @typedef {{ type: "SCORE", scores: Standing[], winners: number[] }} Score
 * @typedef {{ type: "ERROR", code: string, message: string, fatal?: boolean }} ErrorFrame
 * @typedef {Pong | PlayersPrompt | GuessPrompt | Lobby | Board | Result | Pass | Score
 *   | ErrorFrame} ServerFrame
 */

// Buffer's own toString would quietly accept bytes that are not UTF-8.
const utf8 = new TextDecoder("utf-8", { fatal: true });

/**
 * @param {Buffer} message
 * @returns {Record<string, unknown> | undefined} Nothing, unless the message is a JSON object.
 */
export function parseObject(message) {
  let value;
  try {
    value = JSON.parse(utf8.decode(message));
  } catch {
    return undefined;
  }
  return typeof value === "object" && value !== null && !Array.isArray(value) ? value : undefined;
}

/**
 * @param {Buffer} message
 * @returns {ClientFrame | undefined} Nothing, if the frame is bad.
 */
export function parseClientFrame(message) {
  const frame = parseObject(message);
  if (frame === undefined || !isClientFrame(frame)) return undefined;
  return frame;
}

/**
 * @param {Record<string, unknown>} frame
 * @returns {frame is ClientFrame}
 */
function isClientFrame(frame) {
  switch (frame.type) {
    case "PING":
      return frame.echo === undefined || typeof frame.echo === "string";
    case "JOIN":
      return (
        (frame.name === undefined || typeof frame.name === "string") &&
        (frame.players === undefined || Number.isInteger(frame.players))
      );
    case "GUESS":
      return (
        (frame.direction === "across" || frame.direction === "down") &&
        Number.isInteger(frame.number) &&
        typeof frame.answer === "string" &&
        (frame.turn === undefined || Number.isInteger(frame.turn))
      );
    default:
      return false;
  }
}

/**
 * @param {string} code
 * @param {string} message
 * @returns {ErrorFrame}
 */
export function error(code, message) {
  return { type: "ERROR", code, message };
}
