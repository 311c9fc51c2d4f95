// The words of the host's page and the projector, beside those that they share with the players' pages.
import {
  counted,
  isolated,
  LABELS as SHARED_LABELS,
  quoted,
  WORDS as SHARED_WORDS,
} from "./words.js";

/** @type {Record<string, string>} */
export const LABELS = {
  ...SHARED_LABELS,

  // The projector.
  qrCode: "QR code of the join address",
  progress: "The class’s progress",

  // The host's page.
  openProjector: "Open the projector view",
  layingOut: "Laying out the puzzle",
  prepare: "Prepare",
  play: "Play",
  results: "Results",
  newPuzzle: "New puzzle",
  paste: "Paste an answer and its question on each line",
  pasteExample: "otter, It cracks shells on its chest",
  useList: "Use this list",
  upload: "Or upload a file",
  pickOne: "Or start from one of these",
  library: "Your puzzles",
  welcome:
    "Paste a list of words, or upload one. It opens here beside its board, ready to play, print or set as homework.",
  puzzleName: "Name",
  playThis: "Play this puzzle",
  duplicate: "Duplicate",
  delete: "Delete",
  setApart: "Set apart on the board",
  askAgain: "Forget how I said to read it",
  columnsAndHeader: "Columns and header",
  answersFrom: "Column of answers",
  questionsFrom: "Column of questions",
  headerRow: "Header row",
  encoding: "Encoding",
  detected: "detected",
  line: "Line",
  answer: "Answer",
  question: "Question",
  swap: "Swap the columns",
  showAnswers: "Show the solution",
  shuffle: "Reshuffle",
  tryHarder: "Try harder",
  apart: "Let words stand apart",
  renumber: "Number in reading order",
  draw: "Words to draw",
  all: "all",
  language: "Language",
  languageExample: "such as es",
  accents: "Accents",
  byLanguage: "By language",
  required: "Required",
  forgiven: "Forgiven",
  onPaper: "On paper",
  wordBank: "Word bank",
  firstLetters: "First letters",
  twoVersions: "Versions A and B",
  print: "Print",
  homework: "Homework",
  aboutHomework:
    "One file that plays offline. It is for practice, not for a test: the answers are inside it, and a determined pupil can get at them or change the mark.",
  homeworkPage: "Page",
  homeworkScorm: "For Moodle (SCORM)",
  download: "Download",
  asList: "Words (.csv)",
  asGrid: "Grid (.ipuz)",
  className: "Class",
  players: "Players",
  nobodyCanJoin: "Nobody can join?",
  sameWifi: "Phones must be on the same wifi as this computer, not on mobile data or a VPN.",
  firewall:
    "A firewall may be in the way. Allow Java to accept incoming connections on public networks as well as private ones: Windows 11 counts a new wifi as public. On a school’s computer, ask the IT staff.",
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
  seeResults: "See the results",
  rounds: "Rounds",
  noRounds: "Rounds appear here as soon as they start.",
  pupilsByWords: "Pupils by words",
  rank: "Place",
  points: "Points",
  commonMistakes: "Commonest mistakes",
  downloadPlayers: "Download results",
  downloadGuesses: "Download every guess",
  whenDone: "When you are done",
  resultsStay: "Clearing makes way for the next class. This one stays under Results.",
  clear: "Clear the room",
  quit: "Stop the server",
};

export const WORDS = {
  ...SHARED_WORDS,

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
  /** @param {{file: string, entries: unknown[], width: number, height: number, crossings: number}} report */
  playable: ({ file, entries, width, height, crossings }) =>
    `${file}: ${counted(entries.length, "answer")}, ${width} by ${height}, ${counted(crossings, "crossing")}.`,
  /** @param {string} file */
  notPlayable: (file) => `${file} cannot be played yet.`,
  /** @param {{line: number, message: string}} remark */
  remark: ({ line, message }) => (line ? `Line ${line}: ${message}` : message),
  /** @param {string[]} answers */
  playWithout: (answers) => `Play without ${answers.join(", ")}`,
  /** @param {number | null} count */
  size: (count) => (count === null ? "" : count ? counted(count, "word") : "has faults"),
  /** @param {string} name */
  undelete: (name) => `Bring back ${quoted(name)}`,
  automatic: "Automatic",
  noHeader: "There is none",
  /** @type {(number: number, cells: string[]) => string} */
  sample: (number, cells) => `${number}: ${cells.filter(Boolean).join(", ").slice(0, 60)}`,
  /** @param {number} line */
  answerOn: (line) => `Answer on line ${line}`,
  /** @param {number} line */
  questionOn: (line) => `Question on line ${line}`,
  notSaved: "Not saved yet. It stays here, and is sent again when the server answers.",
  addWord: "Add a word",
  emptyToRemove: "To take a word out, empty its row.",
  /** @param {number} count */
  moreRows: (count) => `The list has ${counted(count, "more row")}.`,
  /** @type {(title: string | null, faulty?: string) => string} */
  nextPuzzle: (title, faulty) =>
    !title
      ? "Choose a puzzle under Prepare."
      : `Puzzle: ${isolated(title)}${faulty ? `, the last good one. ${quoted(faulty)} has faults now.` : ""}`,
  stopped: "Stopped. Everything is saved, and you can close this page.",
  notDone: "That was not done, because the server does not answer.",
  start: "Start",
  playAgain: "Play another round",
  /** @type {(number: number, phase: string) => string} */
  roundIs: (number, phase) => `Round ${number}: ${phase}`,
  /** @param {number} index counts from 0 */
  table: (index) => `Table ${index + 1}`,
  /** @param {string} name */
  groupOf: (name) => `${name}’s group`,
  skip: "Skip",
  remove: "Remove",
  /** @param {string} name */
  reallyRemove: (name) => `Remove ${name}? That ends their board for this round.`,
  removed: "removed",
  letBackIn: "Let back in",
  newPhone: "New phone",
  keepSeat: "Cancel",
  /** @param {string[]} names */
  sameAddress: (names) => `Same device or router as ${names.map(isolated).join(", ")}`,
  nameStartsClass: "Class (another name starts a new one)",
  rename: "Rename",
  newName: "The name of this class, in all its results",
  released: "can now join under this name",
  /** @type {(round: {className: string, round: number, puzzle: string | null}) => string} */
  reportTitle: ({ className, round, puzzle }) =>
    `${isolated(className)}, round ${round}${puzzle ? `: ${isolated(puzzle)}` : ""}`,
  /** @param {{round: number, started: number, pupils: number}} round */
  playedWhen: ({ round, started, pupils }) =>
    `Round ${round} · ${new Date(started).toLocaleString([], { day: "numeric", month: "short", year: "numeric", hour: "numeric", minute: "2-digit" })} · ${counted(pupils, "pupil")}`,
  allResults: "Results",
  allGuesses: "Guesses",
  /** @param {string} name */
  reallyDeleteClass: (name) =>
    `Delete the names, rounds and guesses of ${name} for good? If the class is in the room, it is sent away.`,
  /** @type {Record<string, string>} */
  results: {
    FIRST_TRY: "first try",
    AFTER_ERRORS: "after errors",
    HINTED: "hinted",
    MISSED: "missed",
    BY_ANOTHER: "solved by another",
    OPEN: "still open",
  },
  /** @param {{typed: string, pupils: number}[]} spellings */
  spellings: (spellings) =>
    spellings
      .map(({ typed, pupils }) => isolated(typed) + (pupils > 1 ? ` ×${pupils}` : ""))
      .join(", "),
  /** @param {number} count */
  followUp: (count) => `New puzzle from ${counted(count, "missed word")}`,
};
