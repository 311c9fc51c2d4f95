import { list, make } from "./dom.js";
import { nameTag } from "./teams.js";

/**
 * @param {string} id
 * @param {import("./types.js").Line[]} lines
 */
export function drawStandings(id, lines) {
  return list(id, lines, ({ rank, name, points }) =>
    make(
      "li",
      points > 0 ? `place-${rank}` : "",
      make("span", "rank", rank),
      nameTag(name),
      make("b", "", points),
    ),
  );
}
