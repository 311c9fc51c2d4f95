/**
 * @typedef {import("./grid.js").Entry} Entry
 * @typedef {import("./grid.js").Board} Board
 * @typedef {{player: number, name: string, connected: boolean, correct: number, members?: string[]}} Seat
 * @typedef {{rank: number, name: string, correct: number}} Line
 * @typedef {{type: "LOBBY", room: string, you?: number, token?: string, needed?: number, mode?: string, players: Seat[]}} Lobby
 * @typedef {{type: "PROMPT", ask: string, max: number, player: number, turn: number, seconds?: number}} Prompt
 * @typedef {{player: number, turn: number, number: number, direction: string}} Move
 * @typedef {Lobby | Prompt | ({type: "BOARD"} & Board) | ({type: "RESULT", answer: string, correct: boolean} & Move) | ({type: "REVEAL"} & Move)
 *   | {type: "PASS", player: number, reason: string} | {type: "PAUSE", paused: boolean} | {type: "PONG"}
 *   | {type: "SCORE", scores: Seat[], winners: number[], more?: boolean} | {type: "STANDINGS", rank?: number, of: number, leaders: Line[], over?: boolean, winners?: string[]}
 *   | {type: "ERROR", code: string, message: string, fatal?: boolean, saved?: boolean}} Frame
 */
export {};
