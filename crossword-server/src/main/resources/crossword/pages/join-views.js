// What the player's page shows before a board.
import { chips } from "./game-view.js";
import { button, byId, fieldOf, html, When } from "./view.js";
import { join, send, typedRoom } from "./visit.js";
import { LABELS, WORDS } from "./words.js";

/** @typedef {import("./player.js").Props} Props */

/** @param {Props} props */
export function JoinForm({ visit, update }) {
  const { mostRooms, listed } = visit;
  /** @param {"name" | "room"} id */
  const field = (id) => ({
    id,
    value: visit[id],
    autoComplete: "off",
    onInput: (/** @type {Event} */ event) =>
      update((now) => ({
        ...now,
        [id]: fieldOf(event).value,
        problem: now.attempt ? now.problem : "",
      })),
  });
  /** @type {(seat: import("./visit.js").TabsSeat, opensPrivate?: boolean) => void} */
  const enter = (seat, opensPrivate) => update((now) => join(now, seat, opensPrivate));
  const onSubmit = (/** @type {Event} */ event) => (event.preventDefault(), enter({}));
  const openPrivate = () => byId("name").reportValidity() && enter({}, true);
  return html`<form id="join" class="card narrow" onSubmit=${onSubmit}>
    <div class="logo" aria-hidden="true">${[..."PLAY"].map((letter) => html`<i>${letter}</i>`)}</div>
    <label>${LABELS.yourName}<input maxlength="32" required ...${field("name")} /></label>
    <button class="primary">${LABELS.join}</button>
    ${mostRooms > 1 && !typedRoom(visit) && button(LABELS.openPrivate, openPrivate, { id: "open-private" })}
    ${mostRooms > 0 && button(LABELS.watch, () => enter({ watching: typedRoom(visit) }), { id: "watch" })}
    <p id="problem" role="status">${visit.problem}</p>
    <div id="other-seats">
      ${listed.map(({ token, name, room }) => button(WORDS.continueAs(name, room), () => enter({ token })))}
    </div>
    <details open=${location.search.includes("room=")}>
      <summary>${LABELS.haveCode}</summary>
      <label>${LABELS.roomCode}<input autocapitalize="characters" ...${field("room")} /></label>
    </details>
  </form>`;
}

/** @param {Props} props */
export function HowMany({ visit, update }) {
  const { mostPlayers = 0, keepPrivate, opensPrivate } = visit;
  const counts = Array.from({ length: mostPlayers }, (_, i) =>
    button(i + 1, () =>
      update((now) =>
        send(now, { type: "JOIN", players: i + 1, private: keepPrivate || opensPrivate }),
      ),
    ),
  );
  const toggle = () => update((now) => ({ ...now, keepPrivate: !keepPrivate }));
  const privacy = html`<label id="privacy" class="tick">
    ${LABELS.keepPrivate}<input type="checkbox" checked=${keepPrivate} onChange=${toggle} />
  </label>`;
  return html`<section id="count" class="card narrow">
    <h2 id="heading" tabindex="-1">${LABELS.howMany}</h2>
    ${visit.mostRooms > 1 && !opensPrivate && privacy}
    <div id="counts">${counts}</div>
  </section>`;
}

/** @param {Props & {game: import("./game.js").Game}} props */
export function Waiting({ visit, update, game }) {
  const { room, needed, players, invite, mode } = game.lobby;
  const absent = players.filter(({ connected }) => !connected).map(({ name }) => name);
  const present = players.length - (mode ? absent.length : 0);
  const hasFreeSeat = needed !== undefined && present < needed;
  const forAbsent = absent.length > 0 && !mode && WORDS.awaitingAbsent(absent, game.lobby.game);
  const awaited = hasFreeSeat
    ? WORDS.awaiting(present + 1, needed)
    : needed
      ? forAbsent
      : WORDS.hostWillStart;
  return html`<section id="waiting" class="card narrow">
    <div class="logo waving" aria-hidden="true"><i></i><i></i><i></i><i></i></div>
    <h2 id="heading" tabindex="-1">${LABELS.youAreIn}</h2>
    <p id="awaited" role="status">${awaited}</p>
    <ul id="roster" class="chips">${chips(game, false)}</ul>
    ${invite && hasFreeSeat && html`<${Invite} visit=${visit} update=${update} room=${room} />`}
  </section>`;
}

/** @param {Props & {room: string}} props */
function Invite({ visit: { invite, down }, update, room }) {
  // The server writes the link, because this page may be at localhost, which is no use to a friend.
  async function fetchLink() {
    // If it fails, it is tried again when the connection is back.
    const link = await fetch(`/invite.txt?room=${room}`).then(
      (reply) => reply.text(),
      () => "",
    );
    if (link) update((now) => ({ ...now, invite: { room, link: link.trim() } }));
  }
  function copy() {
    // The newer navigator.clipboard exists only on https.
    byId("invite-link").select();
    const copied = document.execCommand("copy");
    update((now) => ({ ...now, invite: now.invite && { ...now.invite, copied } }));
  }
  const own = invite?.room === room ? invite : undefined;
  return html`<div id="invite">
    <img src="/invite.svg?room=${room}" alt="" width="200" height="200" />
    <label>${LABELS.inviteLink}<input id="invite-link" readonly value=${own?.link ?? ""} /></label>
    ${button(LABELS.copyLink, copy, { id: "copy" })}
    <p class="quiet" role="status">${own?.copied && WORDS.copied}</p>
    <${When} changes=${`${room} ${down}`} run=${fetchLink} />
  </div>`;
}
