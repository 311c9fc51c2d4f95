import { LABELS, WORDS } from "./host-words.js";
import { nameTag } from "./standings.js";
import { colourOfTeam, teamAt } from "./teams.js";
import { button, fieldOf, html } from "./view.js";

/**
 * Lists the class. Between rounds it is in the groups of the next, which the host can change.
 * @param {import("./host.js").Props} props
 */
export function People({ server, command }) {
  const { people, leavers, removed, groups, phase, mode, played, sameAddress } = server.room;
  const playing = phase === "playing";
  const groupNames =
    playing || groups.length < 2
      ? []
      : groups.map((_, i) => (mode === "tables" ? WORDS.table(i) : teamAt(i)));
  /** @param {string} name */
  const sharing = (name) =>
    Array.isArray(sameAddress[name]) &&
    html`<small class="shares">${WORDS.sameAddress(sameAddress[name])}</small>`;
  /** @param {string} name */
  const groupOf = (name) =>
    groupNames.length ? groups.findIndex((group) => group.includes(name)) : -1;
  /** @type {(text: string, route: string, name: string, sure?: () => boolean) => unknown} */
  const order = (text, route, name, sure = () => true) =>
    button(text, () => sure() && command(route, name), {
      key: route,
      "aria-label": `${text} ${name}`,
    });
  /** @param {string} name */
  const remove = (name) =>
    order(
      WORDS.remove,
      "remove",
      name,
      () => !playing || played?.mode !== "race" || confirm(WORDS.reallyRemove(name)),
    );
  /** @type {(name: string, away: boolean, note: unknown, ...controls: unknown[]) => unknown} */
  const row = (name, away, note, ...controls) =>
    html`<li key=${name} class=${away ? "away" : ""}><bdi class="name">${name}</bdi><span class="quiet">${note}</span>${controls}${sharing(name)}</li>`;
  /** @param {string} name */
  function groupChooser(name) {
    const onChange = (/** @type {Event} */ event) =>
      command("move", `${fieldOf(event).value} ${name}`);
    const look = {
      value: groupOf(name) + 1,
      class: colourOfTeam(groupNames[groupOf(name)]),
      "aria-label": WORDS.groupOf(name),
    };
    return html`<select onChange=${onChange} ...${look}>${groupNames.map((each, i) => html`<option value=${i + 1}>${each}</option>`)}</select>`;
  }
  const present = [...people]
    .sort((one, other) =>
      playing
        ? (one.team ?? "").localeCompare(other.team ?? "")
        : groupOf(one.name) - groupOf(other.name),
    )
    .map(({ name, connected, released, team, moving }) =>
      row(
        name,
        !connected,
        released ? WORDS.released : !connected && WORDS.away,
        released
          ? order(WORDS.keepSeat, "keep-seat", name)
          : order(WORDS.newPhone, "release", name),
        playing && team && nameTag(team),
        groupOf(name) >= 0 && groupChooser(name),
        playing && moving && played?.mode === "tables" && order(WORDS.skip, "skip", name),
        remove(name),
      ),
    );
  return html`<h3 id="count">${WORDS.here(people.filter(({ connected }) => connected).length)}</h3>
    <p class="buttons">${groupNames.length > 0 && button(LABELS.regroup, () => command("regroup"), { id: "regroup" })}</p>
    <ul id="people" class="people">${present}</ul>
    <ul id="leavers" class="people">${leavers.map((name) => row(name, true, WORDS.left, remove(name)))}</ul>
    <ul id="removed" class="people">
      ${removed.map((name) => row(name, true, WORDS.removed, order(WORDS.letBackIn, "restore", name)))}
    </ul>`;
}
