// The words of the players' pages, except the server's own messages. The host's are in host-words.js.

/**
 * @typedef {import("./grid.js").Entry} Entry
 * @typedef {import("./grid.js").Label} Label
 */

/** @type {Record<string, string>} */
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
  watch: "Only watch",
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
};

/** @type {(count: number, thing: string) => string} */
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** @type {(text: string) => string} Isolates the text, so that Hebrew or Arabic does not reorder the sentence. */
export const quoted = (text) => `“${isolated(text)}”`;

/** @type {(text: string) => string} */
export const isolated = (text) =>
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

export const WORDS = {
  // Solving.
  label: labelOf,
  /** @param {Entry} entry */
  question: (entry) => `${isolated(entry.question)} (${lengthOf(entry)})`,
  /** @type {(entry: Entry) => string} */
  asked: (entry) =>
    entry.solvedBy || entry.closed
      ? `${labelOf(entry)} is finished. Press Guess for the next question.`
      : `${labelOf(entry)}: ${WORDS.question(entry)}`,
  /** @param {Entry} entry */
  spokenBeforeQuestion: (entry) => ` ${entry.direction}, ${lettersIn(entry)}: `,
  /** @param {string[]} letters */
  knownLetters: (letters) =>
    letters.some(Boolean)
      ? `Known letters: ${letters.map((letter) => letter || "blank").join(", ")}.`
      : "",
  whichOne: "Which do you mean?",
  thisOne: "Do you mean this?",
  fillEverySquare: "Fill every square first.",
  /** @param {string} answer */
  triedAlready: (answer) => `You have tried ${quoted(answer)} already.`,
  /** @param {Entry} entry */
  closingHint: (entry) =>
    `This hint shows the last letter, so nobody scores for ${labelOf(entry)}. Take it?`,
  /** @type {(verdict: import("./solving.js").Verdict, entry: Entry) => string} */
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
  reallyStartAgain: "Start again? Your mark and your words to learn will be gone.",
  preview: "This is a preview, so nothing is recorded.",
  notKept: "Your progress could not be saved. Keep this page open until you finish.",
  /** @param {number} percent */
  mark: (percent) => `Your mark: ${percent}%`,
  /** @type {(points: number, most: number) => string} */
  pointsOf: (points, most) => `${points} of ${counted(most, "point")}`,

  // Playing with others.
  /** @param {number} seat */
  player: (seat) => `Player ${seat}`,
  away: "away",
  left: "left",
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
  /** @type {(line: {rank: number, points: number, hints: number}, below?: typeof line) => string} */
  tieBreak: (line, below) =>
    !below || !line.points || below.points !== line.points || below.rank === line.rank
      ? ""
      : line.hints < below.hints
        ? "ahead on fewer hints"
        : "ahead on time",
  /** @param {number} count */
  words: (count) => counted(count, "word"),
  finished: "Finished!",
  othersPlayOn: "Finished! Others are still playing.",
  go: "Go!",
  yourTurn: "Your turn",
  /** @param {string} name */
  turnOf: (name) => `${name}’s turn`,
  paused: "Paused",
  waitForHost: "The game is paused. Your answer stays here.",
  waitForTurn: "Wait for your turn. Your answer stays here.",
  /** @param {{answer?: string}[]} moves */
  queued: (moves) =>
    `No connection. ${listed(moves.map(({ answer }) => (answer ? `“${answer}”` : "your hint")))} will be sent when it is back.`,
  /** @param {string} [answer] none for a hint */
  oneIsWaiting: (answer) =>
    `${answer ? quoted(answer) : "Your hint"} is still waiting for its answer.`,
  /** @param {string[]} answers */
  notRight: (answers) => `Not right: ${listed(answers.map(quoted))}.`,
  /** @param {string[]} answers */
  afterTheEnd: (answers) => `The game ended before ${listed(answers.map(quoted))} was judged.`,
  tooLate: "The turn passed before your move arrived. Your answer stays here.",
  /** @type {(entry: Entry, name?: string | 0) => string} */
  taken: (entry, name) =>
    name
      ? `${name} has just solved ${labelOf(entry)}.`
      : `A hint has just closed ${labelOf(entry)}.`,
  /** @type {(name: string, result: import("./solving.js").Verdict) => string} */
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
  replaced: "Your game goes on in another tab, or on another device.",
  /** @param {string} name */
  oneSeatADevice: (name) =>
    `This device already has a seat in the race, as ${isolated(name)}. Continue there, or press Leave there first.`,
  seatTimedOut:
    "Your seat is gone: you left, you were away too long, the game ended a while ago, or the server was restarted. You can join again.",
  seatInClassIsGone:
    "This device no longer has your seat. The host may have given it to your new phone, or begun a new class.",
  hostWillStart: "The host will start the game.",
  reallyLeave: "Leave the game for good?",
};
