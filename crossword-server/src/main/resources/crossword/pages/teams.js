/** The server names teams after these colours. Each has a mark too, for those who cannot tell them apart. */
const MARKS = new Map(
  Object.entries({
    Red: "▲",
    Blue: "●",
    Green: "■",
    Yellow: "★",
    Purple: "◆",
    Orange: "✚",
    Teal: "▼",
    Pink: "✿",
    Brown: "◗",
    Grey: "✖\uFE0E",
    Lime: "◢",
    Navy: "✦",
  }),
);

/** Red is left out for single players: it would look like a wrong answer. */
const SEAT_COLOURS = [
  "green",
  "blue",
  "purple",
  "orange",
  "pink",
  "teal",
  "brown",
  "lime",
  "navy",
  "grey",
];

/** @param {string} name */
function teamColour(name) {
  const colour = name.match(/^(\w+) team( \d+)?$/)?.[1];
  return colour && MARKS.has(colour) ? colour : undefined;
}

/**
 * Returns the class that colours a team, or "" if the name is no team's.
 * @param {string} name
 */
export function colourOfTeam(name) {
  return teamColour(name)?.toLowerCase() ?? "";
}

/** @param {number} index counts from 0 */
export function teamAt(index) {
  const lap = Math.floor(index / MARKS.size);
  return `${[...MARKS.keys()][index % MARKS.size]} team${lap ? ` ${lap + 1}` : ""}`;
}

/** @param {number} seat counts from 1 */
export function colourOfSeat(seat) {
  return SEAT_COLOURS[(seat - 1) % SEAT_COLOURS.length];
}

/**
 * Returns a team's mark, or nothing if the name is no team's.
 * @param {string} name
 */
export const markOf = (name) => MARKS.get(teamColour(name) ?? "");
