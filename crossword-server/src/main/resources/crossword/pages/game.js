// One game as a player's page knows it, and what each frame changes in that.
import { isOpen, keyOf, lettersOf } from "./grid.js";
import { afterFirst, answers, made, prompted, stillOpen, withoutFirst } from "./moves.js";
import {
  begin,
  chooseNext,
  chosenOf,
  entryAt,
  hinted,
  judged,
  told,
  typingOf,
  withBoard,
} from "./solving.js";
import { WORDS } from "./words.js";

/**
 * @typedef {import("./solving.js").Solving} Solving
 * @typedef {{id: string, typing?: import("./solving.js").Typing, moves: import("./moves.js").Moves}} KeptGame what a reload keeps
 * @typedef {object} Game
 * @property {string} id names the seat and the round, so that nothing of one game is shown or played in the next
 * @property {import("./types.js").Lobby} lobby
 * @property {import("./solving.js").Typing} [typing] from before a reload, until the board comes
 * @property {Solving} [solving]
 * @property {import("./moves.js").Moves} moves
 * @property {boolean} [replyLost] whether the server played the first move while the link was down
 * @property {boolean} [heldBack] whether they tried to move, and must wait
 * @property {string[]} [missed] wrong guesses among those that waited together
 * @property {string[]} [unjudged] guesses that still waited when the game ended
 * @property {string[]} news
 * @property {string} [latest] the last move, if it was someone else's
 * @property {{player: number, endsAt?: number}} [turn]
 * @property {boolean} [paused]
 * @property {import("./types.js").Standings & {at: number}} [standings]
 * @property {import("./types.js").Score} [score]
 * @property {import("./review.js").WordToLearn[]} [review]
 */

const NEWS_KEPT = 6;

/** @type {(game: Game, seat: number) => string} */
export const nameOf = ({ lobby }, seat) => lobby.players[seat - 1]?.name ?? WORDS.player(seat);

/** @param {Game} game */
export const hasNoTurns = ({ lobby }) => lobby.mode === "together" || lobby.mode === "race";

/** @param {Game} game */
export const mayMove = (game) =>
  !game.paused && !game.score && game.turn?.player === game.lobby.you;

/** @type {(game: Game) => KeptGame} */
export function keptOf({ id, solving, typing, moves: { queue, meantFor, leftIn } }) {
  return { id, typing: solving ? typingOf(solving) : typing, moves: { queue, meantFor, leftIn } };
}

/** @type {(game: Game, change: (solving: Solving) => Solving) => Game} */
export const solved = (game, change) => ({
  ...game,
  solving: game.solving && change(game.solving),
});

/** @type {(game: Game | undefined, lobby: import("./types.js").Lobby, kept?: KeptGame) => Game} */
export function seated(game, lobby, kept) {
  const id = `${lobby.token} ${lobby.room} ${lobby.round} ${lobby.game}`;
  const now =
    game?.id === id ? game : { id, news: [], moves: { queue: [] }, ...(kept?.id === id && kept) };
  const { sent, leftIn } = /** @type {import("./moves.js").Moves} */ (now.moves);
  return { ...now, lobby, replyLost: !sent && leftIn !== undefined && leftIn === lobby.moved };
}

/** @type {(game: Game, label: import("./grid.js").Label, answer?: string) => Game} */
export function moved(game, { number, direction }, answer) {
  const moves = made(game.moves, { number, direction, answer }, hasNoTurns(game) && mayMove(game));
  if (moves === "oneIsWaiting")
    return solved(game, (solving) => told(solving, WORDS.oneIsWaiting(game.moves.queue[0].answer)));
  const silent = solved({ ...game, missed: [] }, (solving) => ({ ...solving, said: undefined }));
  return moves === "notYourTurn" ? { ...silent, heldBack: true } : { ...silent, moves };
}

/** @type {(game: Game, frame: import("./types.js").Frame, now: number) => Game} */
export function received(game, frame, now) {
  switch (frame.type) {
    case "BOARD":
      return boardCame(game, frame);
    case "PROMPT":
      return turnOpened(game, frame, now);
    case "RESULT":
    case "REVEAL":
      return movePlayed(game, frame);
    case "PASS":
      return reported(game, WORDS.passed(nameOf(game, frame.player), frame.reason));
    case "PAUSE":
      return frame.paused
        ? { ...game, paused: true, moves: { ...game.moves, turn: undefined } }
        : game;
    case "STANDINGS":
      return { ...game, standings: { ...frame, at: now } };
    case "SCORE": {
      const unjudged = game.unjudged ?? game.moves.queue.flatMap(({ answer }) => answer ?? []);
      return { ...game, score: frame, unjudged, moves: { queue: [] } };
    }
    case "REVIEW":
      return { ...game, review: frame.entries };
    case "ERROR":
      return refused(game, frame);
    default:
      return game;
  }
}

/** @type {(game: Game, line: string) => Game} */
const reported = (game, line) => ({ ...game, news: [line, ...game.news].slice(0, NEWS_KEPT) });

/** @type {(game: Game, board: import("./grid.js").Board) => Game} */
function boardCame(game, board) {
  let { moves, solving = begin(board, game.typing) } = game;
  const [lost] = moves.queue;
  const entry = game.replyLost && board.entries.find((each) => keyOf(each) === keyOf(lost));
  if (entry) {
    const { answer } = lost;
    solving = answer
      ? judged(solving, { ...lost, answer, correct: entry.solvedBy === game.lobby.you }, false)
      : hinted(solving, { ...entry, letters: lettersOf(entry, board) });
    moves = afterFirst(moves);
  }
  const next = withBoard(solving, board, (seat) => nameOf(game, seat));
  moves = stillOpen(moves, (move) => [entryAt(next, move)].some((each) => each && isOpen(each)));
  return { ...game, solving: next, moves, replyLost: false };
}

/** @type {(game: Game, prompt: import("./types.js").Prompt, now: number) => Game} */
function turnOpened(game, { player, turn, seconds }, now) {
  const own = player === game.lobby.you;
  const moves = prompted(game.moves, turn, own, hasNoTurns(game));
  const endsAt = seconds ? now + 1000 * seconds : undefined;
  const next = {
    ...game,
    moves,
    paused: false,
    heldBack: game.heldBack && !own,
    turn: { player, endsAt },
  };
  if (moves.queue.length < game.moves.queue.length && game.solving?.said?.kind !== "wrong")
    return solved(next, (solving) => told(solving, WORDS.tooLate));
  // A turn is of no use at an entry that was finished while they waited for it.
  const begins = own && game.turn?.player !== player;
  return solved(next, (solving) =>
    begins && !isOpen(chosenOf(solving)) ? chooseNext(solving, 1) : solving,
  );
}

/** @type {(game: Game, frame: import("./types.js").Result | import("./types.js").Reveal) => Game} */
function movePlayed(game, frame) {
  const name = nameOf(game, frame.player);
  const line = frame.type === "RESULT" ? WORDS.guessed(name, frame) : WORDS.tookHint(name, frame);
  if (frame.player !== game.lobby.you || !answers(game.moves, frame))
    return { ...reported(game, line), latest: line };
  const next = { ...reported(game, line), latest: undefined, moves: afterFirst(game.moves) };
  if (frame.type === "REVEAL") return solved(next, (solving) => hinted(solving, frame));
  const { missed = [] } = game;
  return solved(
    { ...next, missed: frame.correct ? missed : [...missed, frame.answer] },
    (before) => {
      const solving = judged(before, frame, game.lobby.mode !== undefined);
      const { said } = solving;
      if (!said || missed.length === 0) return solving;
      return { ...solving, said: { ...said, text: `${said.text} ${WORDS.notRight(missed)}` } };
    },
  );
}

/** @type {(game: Game, problem: import("./types.js").Problem) => Game} */
function refused(game, { code, message }) {
  const { moves } = game;
  // Where there are no turns to wait for, a move that met a pause or a timeout can go again.
  const again = code === "paused" || (code === "stale_turn" && moves.turn !== moves.leftIn);
  if (again && hasNoTurns(game))
    return { ...game, moves: { ...moves, sent: false, leftIn: undefined } };
  const next = { ...game, moves: withoutFirst(moves), heldBack: code === "paused" };
  // The frames before these have already told the player what happened.
  if (["stale_turn", "already_solved", "paused"].includes(code)) return next;
  return solved(next, (solving) => told(solving, message));
}
