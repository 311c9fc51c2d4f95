// All that is around the board: whose turn it is, the clocks, the scores, the news and the result.
import { hasNoTurns, mayMove, moved, nameOf, solved } from "./game.js";
import { Review } from "./review.js";
import { Solver } from "./solver.js";
import { nameTag, Standings } from "./standings.js";
import { colourOfSeat, colourOfTeam } from "./teams.js";
import { arriveAt, button, classes, html, When } from "./view.js";
import { acceptRematch } from "./visit.js";
import { LABELS, WORDS } from "./words.js";

/** @typedef {import("./game.js").Game} Game */

/** @type {(game: Game, seat: number) => string} */
const colourOf = (game, seat) =>
  (game.lobby.players[seat - 1]?.members && colourOfTeam(nameOf(game, seat))) || colourOfSeat(seat);

/** @param {Game} game */
function statusOf(game) {
  const { standings, score, lobby, turn } = game;
  if (standings?.winners) return WORDS.winners(standings.winners);
  // A hosted round may have other tables. Its winners are named in STANDINGS, once all have ended.
  if (score && lobby.mode) return standings?.paused ? WORDS.paused : WORDS.othersPlayOn;
  if (score?.scores.length === 1) return WORDS.finished;
  if (score)
    return score.winners.length > 1 ? WORDS.tie : WORDS.winner(nameOf(game, score.winners[0]));
  if (game.paused) return WORDS.paused;
  if (!turn) return "";
  if (hasNoTurns(game)) return WORDS.go;
  return mayMove(game) ? WORDS.yourTurn : WORDS.turnOf(nameOf(game, turn.player));
}

/** @type {(game: Game) => {headline: string, detail: string, place: number} | undefined} */
function resultOf({ standings, score, lobby }) {
  if (standings?.winners && standings.rank) {
    const { rank, of, points = 0 } = standings;
    return {
      headline: WORDS.finalPlace(rank, of),
      detail: WORDS.points(points),
      place: points && rank,
    };
  }
  if (!score || lobby.mode || !lobby.you) return undefined;
  const { scores } = score;
  const own = scores[lobby.you - 1]?.correct ?? 0;
  const place = scores.length === 1 ? 0 : 1 + scores.filter(({ correct }) => correct > own).length;
  const headline = place ? WORDS.finalPlace(place, scores.length) : WORDS.finished;
  return { headline, detail: WORDS.rightAnswers(own), place: own && place };
}

/**
 * A chip for each seat. In a class it has the points that the ranking counts, if that lists them all.
 * @type {(game: Game, withScores: boolean) => unknown}
 */
export function chips(game, withScores) {
  const { players, you, mode } = game.lobby;
  const lines = players.map(({ name }) =>
    game.standings?.leaders.find((line) => line.name === name),
  );
  return players.map(({ player, name, left, connected }, i) => {
    // After the score not every client keeps its connection, so being away means nothing.
    const absence = left ? WORDS.left : connected || (game.score && !mode) ? "" : WORDS.away;
    const words =
      game.solving?.board.entries.filter(({ solvedBy }) => solvedBy === player).length ?? 0;
    const points = lines.every(Boolean) || players[i].members ? lines[i]?.points : undefined;
    const score = points !== undefined ? WORDS.points(points) : mode ? WORDS.words(words) : words;
    const look = classes(colourOf(game, player), player === you && "own", absence && "away");
    const after = withScores && [absence ? ` ${absence} ` : " ", html`<b>${score}</b>`];
    return html`<li class=${look}>${nameTag(name)}${after}</li>`;
  });
}

/** @param {{game: Game, now: number}} props */
function Banner({ game, now }) {
  const { lobby, standings, turn } = game;
  const own = lobby.players[(lobby.you ?? 0) - 1];
  const team = own?.members ? own.name : lobby.team;
  /** @param {number} time */
  const until = (time) => Math.max(0, Math.ceil((time - now) / 1000));
  const timer = turn?.endsAt && !game.paused && !game.score && WORDS.seconds(until(turn.endsAt));
  const { secondsLeft, at = 0, paused, rank, of = 0, points = 0, winners } = standings ?? {};
  const clock =
    secondsLeft !== undefined && WORDS.clock(paused ? secondsLeft : until(at + 1000 * secondsLeft));
  return html`<div class=${classes("banner", team && colourOfTeam(team))}>
    <h2 id="status" aria-live="polite" tabindex="-1">${statusOf(game)}</h2>
    <b id="timer" role="timer">${timer}</b><b id="clock" role="timer">${clock}</b>
    <p>
      <span id="team">${team && nameTag(team)}<bdi class="members">${own?.members?.join(", ")}</bdi></span>
      <span id="standing">${rank && !winners && WORDS.standing(rank, of, points)}</span>
    </p>
  </div>`;
}

/** @param {import("./player.js").Props & {game: Game, solving: import("./solving.js").Solving}} props */
export function GameView({ visit, update, game, solving }) {
  const { lobby, score, standings, moves } = game;
  /** @param {(game: Game) => Game} change */
  const inGame = (change) => update((now) => ({ ...now, game: now.game && change(now.game) }));
  const mustWait = game.heldBack || (game.paused && moves.queue.length > 0);
  const held = mustWait && (game.paused ? WORDS.waitForHost : WORDS.waitForTurn);
  /** @type {import("./solver.js").SolverProps} */
  const solver = {
    solving,
    update: (change) => inGame((now) => solved(now, change)),
    move: (entry, answer) => inGame((now) => moved(now, entry, answer)),
    colourOf: (seat) => colourOf(game, seat),
    screen: visit.screen,
    finished: score !== undefined,
    hints: lobby.hints !== false,
    waiting: !mayMove(game),
    notice: visit.down && moves.queue.length > 0 ? WORDS.queued(moves.queue) : held || "",
  };
  const result = resultOf(game);
  const totals = score && !lobby.mode && WORDS.totals(lobby.game, score.scores);
  // Only a class whose rounds start by themselves says how many players it needs.
  const again = score?.more && lobby.needed && !visit.accepted && !visit.noNextGame;
  const card =
    result &&
    html`<div id="result" class="result place-${result.place}">
      <b class="medal" aria-hidden="true">${result.place || "✓"}</b>
      <h2 id="rank" tabindex="-1" aria-describedby="points">${result.headline}</h2>
      <p id="points">${result.detail}</p>
      <p id="totals">${totals}</p>
      ${again && button(LABELS.rematch, () => update(acceptRematch), { id: "again" })}
      ${again && !lobby.mode && lobby.players.length > 1 && html`<p id="about-again">${LABELS.aboutRematch}</p>`}
      <${When} run=${() => arriveAt("rank")} />
    </div>`;
  const scores = html`<ul id="scores" class="chips" aria-label=${LABELS.solvedSoFar} tabindex="0">${chips(game, true)}</ul>`;
  const ranking = html`<div><h3>${LABELS.standings}</h3><${Standings} id="leaders" lines=${standings?.leaders} /></div>`;
  return html`<section id="game" class=${classes(mayMove(game) && "mine", !lobby.token && "watching")}>
    ${card}
    ${Boolean(game.unjudged?.length) && html`<p id="unjudged" role="status">${WORDS.afterTheEnd(game.unjudged ?? [])}</p>`}
    <${Banner} game=${game} now=${visit.now} />
    ${lobby.players.length > 1 && scores}
    ${!result && html`<p id="latest" class="quiet" role="status">${score ? totals : game.latest}</p>`}
    ${game.review && html`<${Review} words=${game.review} board=${solving.board} />`}
    <${Solver} ...${solver} />
    <div class="extras">
      ${standings && ranking}
      <div>
        <h3>${LABELS.recentMoves}</h3>
        <ul id="news" class="quiet">${game.news.map((line) => html`<li>${line}</li>`)}</ul>
      </div>
    </div>
    ${score && !result && html`<${When} run=${() => arriveAt("status")} />`}
  </section>`;
}
