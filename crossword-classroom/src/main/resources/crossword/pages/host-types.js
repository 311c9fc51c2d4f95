/**
 * @typedef {import("./grid.js").Board} Board
 * @typedef {{name: string, connected: boolean, team: string | null, moving: boolean, released: boolean}} Person
 * @typedef {{mode: string, entries: number, done: number, secondsLeft: number | null, solution: Board | null}} Played
 * @typedef {{code: string, join: string, classId: number, className: string, puzzle: string | null, revision: string,
 *   phase: string, mode: string, teams: number, group: number,
 *   turnSeconds: number, minutes: number, hints: boolean, rotate: boolean, groups: string[][], locked: boolean,
 *   paused: boolean, round: number, played: Played | null, people: Person[], layoutProgress: number | null,
 *   members: Record<string, string[]>, sameAddress: Record<string, string[]>,
 *   leavers: string[], removed: string[], winners: string[], standings: import("./types.js").Line[],
 *   board: Board | null, turn: string | null}} Room
 * @typedef {{setting: string, value: string, shown: string}} Reading
 * @typedef {{line: number, message: string, readings?: Reading[]}} Remark
 * @typedef {Board & {file: string, ok: boolean, crossings: number, errors?: Remark[], warnings?: Remark[]}} Report
 * @typedef {{line: number, answer: string, question: string, faults: string[], warnings: string[], readings: Reading[]}} Row
 * @typedef {{kind: string, top: {line: number, cells: string[]}[], rows: Row[], more: number, nextLine: number}} Table
 * @typedef {{open: number, name: string, library: {id: number, name: string, words: number | null}[], deleted: string | null,
 *   language: string, accents: string, encoding: string, columns: string, header: string, draw: number, apart: boolean,
 *   readingChosen: boolean, effort: number, renumber: boolean, table: Table, address: string, data: string, addresses: string[],
 *   puzzles: string[], unplaced: string[], report: Report | null, room: Room}} State
 * @typedef {{classId: number, className: string, round: number, puzzle: string | null, started: number, pupils: number}} PastRound
 * @typedef {{entry: number, answer: string, question: string, weak: number, spellings: {typed: string, pupils: number}[]}} WordReport
 * @typedef {{words: WordReport[], pupils: {name: string, rank: number, points: number, results: string[]}[], standings: import("./types.js").Line[]}} RoundReport
 */
export {};
