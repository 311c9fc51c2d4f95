/**
 * @typedef {import("./grid.js").Board} Board
 * @typedef {{player: number, name: string, connected: boolean, correct: number, total?: number, members?: string[], left?: boolean}} Seat
 * @typedef {{rank: number, name: string, points: number, correct: number, hints: number}} Line
 * @typedef {{type: "LOBBY", room: string, you?: number, token?: string, needed?: number, invite?: boolean, moved?: number,
 *   mode?: string, round?: number, team?: string, hints?: boolean, game?: number, secondsLeft?: number,
 *   players: Seat[]}} Lobby
 * @typedef {{type: "PROMPT", ask: string, max: number, player: number, turn: number, seconds?: number}} Prompt
 * @typedef {import("./grid.js").Label & {player: number, turn: number}} Played
 * @typedef {{type: "RESULT"} & Played & import("./solving.js").Verdict} Result
 * @typedef {{type: "REVEAL", letters: string[], closed: boolean} & Played} Reveal
 * @typedef {{type: "SCORE", scores: Seat[], winners: number[], more?: boolean}} Score
 * @typedef {{type: "STANDINGS", rank?: number, points?: number, of: number, leaders: Line[], secondsLeft?: number,
 *   paused?: boolean, over?: boolean, winners?: string[]}} Standings
 * @typedef {{type: "ERROR", code: string, message: string, fatal?: boolean, saved?: boolean}} Problem
 * @typedef {Lobby | Prompt | Result | Reveal | Score | Standings | Problem | ({type: "BOARD"} & Board)
 *   | {type: "PASS", player: number, reason: string} | {type: "PAUSE", paused: boolean} | {type: "PONG"}
 *   | {type: "REVIEW", entries: import("./review.js").WordToLearn[]}} Frame
 */
export {};
