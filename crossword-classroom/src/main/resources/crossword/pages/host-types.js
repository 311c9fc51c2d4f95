/**
 * @typedef {{name: string, connected: boolean, team: string | null, moving: boolean}} Person
 * @typedef {{entry: string, question: string, wrong: number, hints: number, solved: number, tables: number}} Difficulty
 * @typedef {{code: string, join: string, phase: string, mode: string, teams: number, turnSeconds: number, paused: boolean, round: number,
 *   people: Person[], layoutProgress: number | null, leavers: string[], removed: string[], winners: string[], standings: import("./types.js").Line[],
 *   board: import("./grid.js").Board | null, turn: string | null, hardest: Difficulty[]}} Room
 */
export {};
