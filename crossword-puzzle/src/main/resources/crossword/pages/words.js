// Every word of the pages is here, except the server's own messages.

/**
 * @typedef {import("./grid.js").Entry} Entry
 * @typedef {import("./grid.js").Label} Label
 */

/** @type {Record<string, string>} The markup names these in `data-word`, `data-label` and `data-example`. */
export const LABELS = {
  crossword: "Crossword",
  leave: "Leave",
  yourName: "Your name",
  join: "Join",
  haveCode: "I have a room code",
  roomCode: "Room code",
  howMany: "How many players?",
  youAreIn: "You’re in!",
  solvedSoFar: "Solved so far",
  standings: "Standings",
  recentMoves: "Recent moves",
  theGrid: "The grid",
  previous: "Previous question",
  next: "Next question",
  guess: "Guess",
  hint: "Hint",
  accentKeys: "Letters with accents",
  across: "Across",
  down: "Down",
  keyboardHelp: "Tab goes to the next question, the arrows move in the grid, and Escape leaves it.",

  // The homework.
  finish: "Finish",
  startAgain: "Start again",
  answersInside: "This page works offline, so the answers are inside it. It is for practice.",

  // The projector.
  qrCode: "QR code of the join address",
  progress: "The class’s progress",

  // The host's page.
  openProjector: "Open the projector view",
  layingOut: "Laying out the puzzle",
  puzzle: "Puzzle",
  pickOne: "Pick one",
  upload: "Or upload a file",
  paste: "Or paste an answer and its question on each line",
  pasteExample: "otter, It cracks shells on its chest",
  useList: "Use this list",
  swap: "Swap the columns",
  moreChoices: "More choices",
  language: "Language",
  languageExample: "such as es",
  accents: "Accents",
  byLanguage: "By language",
  required: "Required",
  forgiven: "Forgiven",
  columns: "Columns",
  columnsExample: "answer,question: 2,3",
  encoding: "Encoding",
  detected: "detected",
  draw: "Words to draw from a long list",
  all: "all",
  apart: "Let words stand apart",
  shuffle: "Reshuffle",
  print: "Print the worksheet",
  players: "Players",
  nobodyCanJoin: "Nobody can join?",
  sameWifi: "Phones must be on the same wifi as this computer, not on mobile data or a VPN.",
  firewall:
    "A firewall may be in the way: allow Java to accept incoming connections on private networks.",
  isolation:
    "Guest and school wifi often isolate devices from each other. Then use a phone’s hotspot or a router of your own.",
  otherAddress: "Try another address of this computer",
  lock: "Lock the room: nobody new can join",
  regroup: "Shuffle the groups",
  mode: "Mode",
  together: "Together: groups, no turns",
  race: "Race: each on their own",
  tables: "Tables: threes take turns",
  teams: "Teams: one shared board",
  groupSize: "Group size (0: everyone)",
  teamCount: "Teams",
  turnSeconds: "Seconds a turn (0: no limit)",
  minutes: "Minutes (0: no clock)",
  rotate: "Pass the turn after every move",
  hints: "Allow hints",
  pause: "Pause",
  resume: "Resume",
  skipTurn: "Skip this turn",
  end: "End the round",
  hardest: "Hardest questions",
  downloadPlayers: "Download results",
  downloadGuesses: "Download every guess",
  whenDone: "When you are done",
  downloadFirst:
    "Download this class’s results first: after clearing, the downloads are for the next class.",
  clear: "Clear the room",
  quit: "Stop the server",
};

/** @type {(count: number, thing: string) => string} */
const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** @type {(text: string) => string} Isolates the text, so that Hebrew or Arabic does not reorder the sentence. */
const quoted = (text) => `“${isolated(text)}”`;

/** @type {(text: string) => string} */
const isolated = (text) =>
  /[\p{sc=Hebrew}\p{sc=Arabic}]/u.test(text) ? `\u2068${text}\u2069` : text;

/** @type {(label: Label) => string} */
const labelOf = ({ number, direction }) => `${number} ${direction}`;

/** @type {(entry: Entry) => string} */
const lettersIn = (entry) => counted(entry.letterCount ?? entry.length, "letter");

/** @type {(entry: Entry) => string} */
const lengthOf = (entry) =>
  entry.letterCount
    ? `${lettersIn(entry)} in ${entry.length} squares`
    : (entry.pattern ?? String(entry.length));

/** What the scripts say. */
export const WORDS = {
  // Solving.
  label: labelOf,
  /** @param {Entry} entry */
  question: (entry) => `${isolated(entry.question)} (${lengthOf(entry)})`,
  /** @type {(entry: Entry) => string} */
  asked: (entry) => `${labelOf(entry)}: ${WORDS.question(entry)}`,
  /** @param {Entry} entry */
  finishedEntry: (entry) => `${labelOf(entry)} is finished. Press Guess for the next question.`,
  /** @param {Entry} entry */
  spokenBeforeQuestion: (entry) => ` ${entry.direction}, ${lettersIn(entry)}: `,
  /** @param {string[]} letters */
  knownLetters: (letters) =>
    letters.some(Boolean)
      ? `Known letters: ${letters.map((letter) => letter || "blank").join(", ")}.`
      : "",
  fillEverySquare: "Fill every square first.",
  /** @param {string} answer */
  triedAlready: (answer) => `You have tried ${quoted(answer)} already.`,
  /** @param {Entry} entry */
  closingHint: (entry) =>
    `This hint shows the last letter, so nobody scores for ${labelOf(entry)}. Take it?`,
  /** @type {(verdict: import("./solver.js").Verdict, entry: Entry) => string} */
  verdict: ({ correct, points, near, answer }, entry) => {
    if (correct)
      return `✓ ${quoted(answer)} is right!${points ? ` +${counted(points, "point")}` : ""}`;
    if (near === "accent") return "Nearly! Check the accent.";
    if (near === "one_letter") return "Nearly! One letter out.";
    return near ? `The answer has ${lettersIn(entry)}.` : `✗ It is not ${quoted(answer)}.`;
  },
  /** @type {(position: number, letter: string) => string} */
  hinted: (position, letter) => `Letter ${position} is ${letter}.`,
  /** @type {(entry: Entry, word: string) => string} */
  closedByHint: (entry, word) => `${labelOf(entry)} was ${word}.`,
  /** @param {number} count */
  wordsToLearn: (count) =>
    count ? `Your ${counted(count, "word")} to learn` : "Every word right first time!",
  /** @param {string[]} guesses */
  youTyped: (guesses) => (guesses.length ? `You typed ${guesses.map(quoted).join(", ")}` : ""),

  // The homework.
  reallyFinish: "Finish now, and see the answers that are left?",
  notKept: "Your progress could not be saved. Keep this page open until you finish.",
  /** @param {number} percent */
  mark: (percent) => `Your mark: ${percent}%`,
  /** @type {(points: number, most: number) => string} */
  pointsOf: (points, most) => `${points} of ${counted(most, "point")}`,

  // Playing with others.
  /** @param {number} seat */
  player: (seat) => `Player ${seat}`,
  away: "away",
  /** @param {number} seconds */
  seconds: (seconds) => `${seconds} s`,
  /** @param {number} seconds */
  clock: (seconds) =>
    `${Math.floor(Math.max(0, seconds) / 60)}:${String(Math.max(0, seconds) % 60).padStart(2, "0")}`,
  /** @param {number} count */
  points: (count) => counted(count, "point"),
  /** @param {number} count */
  rightAnswers: (count) => counted(count, "right answer"),
  /** @type {(rank: number, of: number, points: number) => string} */
  standing: (rank, of, points) => `${counted(points, "point")} · place ${rank} of ${of}`,
  /** @type {(rank: number, of: number) => string} */
  finalPlace: (rank, of) => `Final place: ${rank} of ${of}`,
  /** @param {string[]} names */
  winners: (names) =>
    ["Nobody scored.", `${names[0]} wins!`, `${names[0]} and ${names[1]} win!`][names.length] ??
    "A tie!",
  /** @param {string} name */
  winner: (name) => `${name} is the winner.`,
  tie: "The game is a tie.",
  finished: "Finished!",
  othersPlayOn: "Finished! Others are still playing.",
  go: "Go!",
  yourTurn: "Your turn",
  /** @param {string} name */
  turnOf: (name) => `${name}’s turn`,
  paused: "Paused",
  waitForHost: "The game is paused. Your answer stays here.",
  waitForTurn: "Wait for your turn. Your answer stays here.",
  /** @param {string} [answer] none for a hint */
  queued: (answer) =>
    `No connection. ${answer ? quoted(answer) : "Your hint"} will be sent when it is back.`,
  /** @param {string} [answer] none for a hint */
  oneIsWaiting: (answer) =>
    `${answer ? quoted(answer) : "Your hint"} is still waiting for its answer.`,
  tooLate: "The turn passed before your move arrived.",
  /** @type {(entry: Entry, name?: string | 0) => string} */
  taken: (entry, name) =>
    name
      ? `${name} has just solved ${labelOf(entry)}.`
      : `A hint has just closed ${labelOf(entry)}.`,
  /** @type {(name: string, result: import("./solver.js").Verdict) => string} */
  guessed: (name, result) =>
    `${name} guessed ${quoted(result.answer)} for ${labelOf(result)}: ${result.correct ? "correct!" : "incorrect."}`,
  /** @type {(name: string, label: Label) => string} */
  tookHint: (name, label) => `${name} took a hint for ${labelOf(label)}.`,
  /** @type {(name: string, reason: string) => string} */
  passed: (name, reason) => `${name}: ${reason === "timeout" ? "time is up" : "the turn passes"}.`,

  // Joining and leaving.
  joining: "Joining…",
  reconnecting: "Connection lost. Reconnecting…",
  /** @param {string} code */
  room: (code) => `Room ${code}`,
  /** @type {(seat: number, of: number) => string} */
  awaiting: (seat, of) => `Waiting for player ${seat} of ${of}.`,
  hostWillStart: "The host will start the game.",
  reallyLeave: "Leave the game for good?",

  // The projector.
  noAnswer: "The server does not answer. Trying again…",
  scanToJoin: "Scan to join",
  /** @param {number} count */
  here: (count) => `${count} here`,
  /** @param {number} number */
  round: (number) => `Round ${number}`,
  /** @param {number} share */
  done: (share) => `${Math.floor(100 * share)}% done`,
  /** @type {(page: number, of: number) => string} */
  answers: (page, of) => (of > 1 ? `The answers, ${page} of ${of}` : "The answers"),

  // The host's page.
  tooBig: "A puzzle file may have 8 MiB at most.",
  choose: "Choose…",
  /** @param {string} file */
  keptIn: (file) => `Everything is kept in ${file}.`,
  /** @param {{file: string, entries: Entry[], width: number, height: number, crossings: number}} report */
  playable: ({ file, entries, width, height, crossings }) =>
    `${file}: ${counted(entries.length, "answer")}, ${width} by ${height}, ${counted(crossings, "crossing")}.`,
  /** @param {string} file */
  notPlayable: (file) => `${file} cannot be played yet.`,
  /** @param {{line: number, message: string}} remark */
  remark: ({ line, message }) => (line ? `Line ${line}: ${message}` : message),
  /** @param {string[]} answers */
  playWithout: (answers) => `Play without ${answers.join(", ")}`,
  play: "Play",
  start: "Start",
  playAgain: "Play another round",
  /** @type {(number: number, phase: string) => string} */
  roundIs: (number, phase) => `Round ${number}: ${phase}`,
  /** @param {number} index counts from 0 */
  table: (index) => `Table ${index + 1}`,
  /** @param {string} name */
  groupOf: (name) => `${name}’s group`,
  left: "left",
  skip: "Skip",
  remove: "Remove",
  /** @param {string[]} names */
  removed: (names) => (names.length ? `Removed: ${names.join(", ")}` : ""),
  /** @param {{entry: string, solved: number, tables: number, wrong: number, hints: number}} each */
  difficulty: ({ entry, solved, tables, wrong, hints }) =>
    `${entry}: solved at ${solved} of ${counted(tables, "table")}, ${wrong} wrong, ${counted(hints, "hint")}`,
};
