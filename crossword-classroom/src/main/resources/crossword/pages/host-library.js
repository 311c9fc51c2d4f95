// The Prepare screen: new puzzles, those that are kept, and the open one.
import { select } from "./host-fields.js";
import { Puzzle } from "./host-puzzle.js";
import { PASTED } from "./host-rows.js";
import { LABELS, WORDS } from "./host-words.js";
import { button, byId, fieldOf, html } from "./view.js";

/** @param {import("./host.js").Props} props */
export function Prepare(props) {
  const { desk, server, update, command } = props;
  const { library, open, deleted, puzzles, report } = server;
  const { paste } = desk;
  async function use() {
    if (!paste.trim()) byId("paste").focus();
    else if (await command("upload", PASTED, paste))
      update((now) => ({ ...now, paste: now.paste === paste ? "" : now.paste }));
  }
  /** @param {Event} event */
  async function upload(event) {
    const field = fieldOf(event);
    for (const file of field.files ?? []) await command("upload", file.name, file);
    field.value = "";
  }
  const onInput = (/** @type {Event} */ event) =>
    update((now) => ({ ...now, paste: fieldOf(event).value }));
  const builtIn = [["", WORDS.choose], ...puzzles.map((name) => [name, name])];
  const kept = library.map(({ id, name, words }) => {
    const text = html`<bdi>${name}</bdi><span class="quiet">${WORDS.size(words)}</span>`;
    return html`<li key=${id}>${button(text, () => command("open", String(id)), { "aria-current": id === open })}</li>`;
  });
  const shelf = html`<section id="shelf" class="card">
    <h2>${LABELS.library}</h2>
    <p class="buttons">${deleted && button(WORDS.undelete(deleted), () => command("undelete"), { id: "undelete" })}</p>
    <ul id="library" class="choices">${kept}</ul>
  </section>`;
  return html`<div id="prepare" class="screen with-list">
    <div>
      <section class="card">
        <h2>${LABELS.newPuzzle}</h2>
        <label>
          ${LABELS.paste}
          <textarea id="paste" rows="4" placeholder=${LABELS.pasteExample} value=${paste} onInput=${onInput}></textarea>
        </label>
        <p class="buttons">${button(LABELS.useList, use, { id: "use", class: "primary" })}</p>
        <label>${LABELS.upload}<input id="upload" type="file" onChange=${upload} /></label>
        ${select("pick", LABELS.pickOne, "", builtIn, (name) => command("pick", name))}
      </section>
      ${(library.length > 0 || deleted) && shelf}
    </div>
    ${report ? html`<${Puzzle} ...${props} report=${report} />` : html`<p id="welcome" class="card">${LABELS.welcome}</p>`}
  </div>`;
}
