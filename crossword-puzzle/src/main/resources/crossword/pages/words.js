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
  openPrivate: "Open a private room",
  keepPrivate: "Private: only my link lets people in",
  watch: "Watch the game",
  inviteLink: "Let your friends scan the code, or send them this link",
  copyLink: "Copy the link",
  rematch: "Play again",
  aboutRematch: "Once one of you presses it, the others have a minute. To say no, press Leave.",
  watchNext: "Watch the next game",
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
    "One file that plays offline. The answers are inside it, where a pupil who looks can find them.",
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
  commonMistakes: "Commonest mistakes",
  downloadPlayers: "Download results",
  downloadGuesses: "Download every guess",
  whenDone: "When you are done",
  resultsStay: "Clearing makes way for the next class. This one stays under Results.",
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

/** @param {string[]} names */
const listed = (names) =>
  [names.slice(0, -1), names.slice(-1)]
    .map((part) => part.map(isolated).join(", "))
    .filter(Boolean)
    .join(" and ");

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
  /** @type {(names: string[], game?: number) => string} */
  awaitingAbsent: (names, game) => {
    const who = listed(names);
    return game ? `Game ${game}: waiting for ${who}.` : `Waiting for ${who} to come back.`;
  },
  /** @type {(game: number | undefined, scores: {name: string, total?: number}[]) => string} */
  totals: (game, scores) =>
    game
      ? `Total after ${game} games: ${scores.map(({ name, total }) => `${isolated(name)} ${total}`).join(", ")}`
      : "",
  /** @param {string} code */
  watching: (code) => `Watching ${code}`,
  /** @type {(name: string, code: string) => string} */
  continueAs: (name, code) => `Continue as ${isolated(name)} in room ${code}`,
  askingForRematch: "Asking for a rematch…",
  seatIsGone: "Your seat in that room is gone.",
  wentOnWithoutYou: "The others have gone on to the next game without you.",
  /** @param {string[]} names */
  wantRematch: (names) =>
    `${listed(names) || "Someone"} ${names.length > 1 ? "want" : "wants"} a rematch.`,
  /** @param {number} seconds */
  beginsWithin: (seconds) => `The next game begins within ${seconds} s.`,
  /** @param {number} missing */
  didNotStay: (missing) =>
    missing > 0 ? `${counted(missing, "player")} did not stay for this game.` : "",
  copied: "Copied.",
  replaced: "Your game goes on in another tab.",
  gameIsGone:
    "Your game is no longer on the server: it ended a while ago, you were away too long, or the server was restarted. You can join a new one.",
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
  /** @param {number | null} count */
  words: (count) => (count === null ? "" : count ? counted(count, "word") : "has faults"),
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
  /** @param {string} name */
  reallyRemove: (name) => `Remove ${name}? That ends their board for this round.`,
  removed: "removed",
  letBackIn: "Let back in",
  newPhone: "New phone",
  released: "can now join under this name",
  /** @type {(round: {className: string, round: number, puzzle: string | null}) => string} */
  reportTitle: ({ className, round, puzzle }) =>
    `${isolated(className)}, round ${round}${puzzle ? `: ${isolated(puzzle)}` : ""}`,
  /** @param {{started: number, pupils: number}} round */
  playedWhen: ({ started, pupils }) =>
    `${new Date(started).toLocaleString([], { day: "numeric", month: "short", year: "numeric", hour: "numeric", minute: "2-digit" })} · ${counted(pupils, "pupil")}`,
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
