import { colourOfTeam, markOf } from "./teams.js";
import { html } from "./view.js";
import { WORDS } from "./words.js";

/**
 * A name, after its mark if it is a team's.
 * @param {string} name
 */
export function nameTag(name) {
  const mark = markOf(name);
  if (!mark) return html`<bdi class="name">${name}</bdi>`;
  return html`<span class="name"><i class="mark ${colourOfTeam(name)}" aria-hidden="true">${mark}</i>${name}</span>`;
}

/**
 * Says why a line is above the next, if they have the same points.
 * @type {(lines: import("./types.js").Line[], i: number) => unknown}
 */
export function tieNote(lines, i) {
  const why = WORDS.tieBreak(lines[i], lines[i + 1]);
  return why && html`<small class="tie">${why}</small>`;
}

/** @param {{id: string, lines: import("./types.js").Line[]}} props */
export function Standings({ id, lines }) {
  const rows = lines.map(
    ({ rank, name, points }, i) =>
      html`<li class=${points > 0 ? `place-${rank}` : ""}>
        <span class="rank">${rank}</span><span>${nameTag(name)}${tieNote(lines, i)}</span><b>${points}</b>
      </li>`,
  );
  return html`<ol id=${id} class="standings">${rows}</ol>`;
}
