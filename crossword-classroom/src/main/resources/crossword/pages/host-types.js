/**
 * @typedef {import("./grid.js").Board} Board
 * @typedef {{name: string, connected: boolean, team: string | null, moving: boolean}} Person
 * @typedef {{entry: string, question: string, wrong: number, hints: number, solved: number, tables: number}} Difficulty
 * @typedef {{mode: string, entries: number, done: number, secondsLeft: number | null, solution: Board | null}} Played
 * @typedef {{code: string, join: string, className: string, phase: string, mode: string, teams: number, group: number,
 *   turnSeconds: number, minutes: number, hints: boolean, rotate: boolean, groups: string[][], locked: boolean,
 *   paused: boolean, round: number, played: Played | null, people: Person[], layoutProgress: number | null,
 *   leavers: string[], removed: string[], winners: string[], standings: import("./types.js").Line[],
 *   board: Board | null, turn: string | null, hardest: Difficulty[]}} Room
 * @typedef {{line: number, message: string}} Remark
 * @typedef {Board & {file: string, ok: boolean, crossings: number, errors?: Remark[], warnings?: Remark[]}} Report
 * @typedef {{language: string, accents: string, encoding: string, columns: string, draw: number, apart: boolean,
 *   address: string, data: string, addresses: string[], puzzles: string[], unplaced: string[], report: Report | null,
 *   room: Room}} State
 * @typedef {(name: string, value?: string, body?: BodyInit) => Promise<void>} Change asks the server for a change
 */
export {};
