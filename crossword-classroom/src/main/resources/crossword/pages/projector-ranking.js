import { list, make } from "./dom.js";
import { colourOfTeam, nameTag } from "./teams.js";
import { WORDS } from "./words.js";

/** @typedef {import("./host-types.js").Room} Room */

/**
 * Returns the standings, each team with its members.
 * @param {Room} room
 */
function linesOf({ standings, people }) {
  return standings.map((line) => ({
    ...line,
    members: people.filter(({ team }) => team === line.name).map(({ name }) => name),
  }));
}

/**
 * Draws the first three who scored, and returns how many that is.
 * @param {Room} room
 */
export function drawPodium(room) {
  const best = linesOf(room)
    .filter(({ points }) => points > 0)
    .slice(0, 3);
  list("podium", best, ({ rank, name, points, members }) =>
    make(
      "li",
      `place-${rank}`,
      nameTag(name),
      make("bdi", "members", members.join(", ")),
      make("div", "step", make("b", "", rank), WORDS.points(points)),
    ),
  );
  return best.length;
}

/**
 * @param {Room} room
 * @param {number} skipped how many are on the podium instead
 */
export function drawRanking(room, skipped) {
  list("standings", linesOf(room).slice(skipped), ({ rank, name, points, members }) =>
    make(
      "li",
      members.length ? `team ${colourOfTeam(name)}` : "",
      make("span", "rank", points > 0 ? rank : ""),
      nameTag(name),
      make("b", "", points),
      make("bdi", "members", members.join(", ")),
    ),
  );
}
