import { button, list, make, say, showIf } from "./dom.js";
import { colourOfTeam, nameTag, teamAt } from "./teams.js";
import { WORDS } from "./words.js";

/**
 * Lists the class. Between rounds it is in the groups of the next, which the host can change.
 * @param {import("./host-types.js").Room} room
 * @param {import("./host-types.js").Change} change
 */
export function showPeople({ people, leavers, removed, groups, phase, mode, played }, change) {
  const playing = phase === "playing";
  const groupNames =
    playing || groups.length < 2
      ? []
      : groups.map((_, i) => (mode === "tables" ? WORDS.table(i) : teamAt(i)));
  const rows = people.map(({ name, connected, team, moving, released }) => ({
    name,
    connected,
    released,
    team: playing ? team : null,
    canSkip: playing && moving && played?.mode === "tables",
    group: groupNames.length ? groups.findIndex((group) => group.includes(name)) : -1,
    groupNames,
  }));
  rows.sort(
    (one, other) => one.group - other.group || (one.team ?? "").localeCompare(other.team ?? ""),
  );
  const endsTheirGame = playing && played?.mode === "race";
  /** @param {string} name */
  const remove = (name) =>
    button(
      WORDS.remove,
      () => (!endsTheirGame || confirm(WORDS.reallyRemove(name))) && change("remove", name),
      `${WORDS.remove} ${name}`,
    );
  list("people", rows, ({ name, connected, released, team, canSkip, group }) =>
    make(
      "li",
      connected ? "" : "away",
      make("bdi", "name", name),
      make("span", "quiet", released ? WORDS.released : connected ? "" : WORDS.away),
      connected || released
        ? ""
        : button(WORDS.newPhone, () => change("release", name), `${WORDS.newPhone}: ${name}`),
      team ? nameTag(team) : "",
      group < 0 ? "" : groupChooser(name, group, groupNames, change),
      canSkip ? button(WORDS.skip, () => change("skip", name), `${WORDS.skip} ${name}`) : "",
      remove(name),
    ),
  );
  list("leavers", leavers, (name) =>
    make("li", "away", make("bdi", "name", name), make("span", "quiet", WORDS.left), remove(name)),
  );
  say("count", WORDS.here(people.filter(({ connected }) => connected).length));
  list("removed", removed, (name) =>
    make(
      "li",
      "away",
      make("bdi", "name", name),
      make("span", "quiet", WORDS.removed),
      button(WORDS.letBackIn, () => change("restore", name), `${WORDS.letBackIn}: ${name}`),
    ),
  );
  showIf({ regroup: groupNames.length > 0 });
}

/**
 * @param {string} name
 * @param {number} group
 * @param {string[]} groupNames
 * @param {import("./host-types.js").Change} change
 */
function groupChooser(name, group, groupNames, change) {
  const select = document.createElement("select");
  select.append(...groupNames.map((each) => new Option(each)));
  select.selectedIndex = group;
  select.className = colourOfTeam(groupNames[group]);
  select.setAttribute("aria-label", WORDS.groupOf(name));
  select.onchange = () => change("move", `${select.selectedIndex + 1} ${name}`);
  return select;
}
