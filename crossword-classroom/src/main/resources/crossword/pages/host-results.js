// The Results screen: the list of rounds, and the chosen one as pupils by words.
import { queryOf, roundKey, shownRound } from "./desk.js";
import { save } from "./host-api.js";
import { fieldsOf } from "./host-fields.js";
import { LABELS, WORDS } from "./host-words.js";
import { Standings } from "./standings.js";
import { button, html } from "./view.js";

/**
 * @typedef {import("./host.js").Props} Props
 * @typedef {import("./host-types.js").PastRound} PastRound
 */

/** @type {Record<string, string | undefined>} */
const SIGNS = { FIRST_TRY: "✓", AFTER_ERRORS: "~", HINTED: "?", MISSED: "✗", BY_ANOTHER: "–" };

/** @param {string} result */
const classOf = (result) => `sign ${result.toLowerCase().replace("_", "-")}`;

/** @param {Props} props */
export function Results(props) {
  const { rounds, report } = props.desk;
  const round = shownRound(props.desk);
  const classes = [...new Set(rounds.map(({ classId }) => classId))];
  return html`<div id="results" class="screen with-list">
    <section class="card">
      <h2>${LABELS.rounds}</h2>
      ${!round && html`<p>${LABELS.noRounds}</p>`}
      ${classes.map((id) =>
        drawClass(
          props,
          rounds.filter(({ classId }) => classId === id),
        ),
      )}
    </section>
    ${round && report?.of === roundKey(round) && drawReport(props, round, report)}
  </div>`;
}

/** @type {(props: Props, rounds: PastRound[]) => unknown} */
function drawClass({ desk, update, attempt, command }, rounds) {
  const { classId, className } = rounds[0];
  const choices = rounds.map((round) => {
    const text = html`<bdi>${round.puzzle ?? LABELS.crossword}</bdi><span class="quiet">${WORDS.playedWhen(round)}</span>`;
    const choose = () => update((now) => ({ ...now, chosenRound: roundKey(round) }));
    return html`<li key=${round.round}>${button(text, choose, { "aria-current": round === shownRound(desk) })}</li>`;
  });
  /** @type {(text: string, action: () => unknown) => unknown} */
  const forClass = (text, action) => button(text, action, { "aria-label": `${text} ${className}` });
  /** @param {string} value */
  const sheet = (value) =>
    attempt(() => save("results", { class: String(classId), value }, `${className} ${value}.csv`));
  function rename() {
    const name = prompt(WORDS.newName, className);
    if (name !== null) command("rename-class", `${classId} ${name}`);
  }
  const erase = () =>
    confirm(WORDS.reallyDeleteClass(className)) && command("delete-class", String(classId));
  return html`<section class="class" key=${classId}>
    <h3><bdi>${className}</bdi></h3>
    <ul class="choices">${choices}</ul>
    <p class="buttons small">
      ${forClass(WORDS.allResults, () => sheet("players"))}${forClass(WORDS.allGuesses, () => sheet("guesses"))}
      ${forClass(WORDS.rename, rename)}${forClass(LABELS.delete, erase)}
    </p>
  </section>`;
}

/** @type {(props: Props, round: PastRound, report: import("./host-types.js").RoundReport) => unknown} */
function drawReport(props, round, { words, pupils, standings }) {
  const { desk, attempt, command, goTo } = props;
  /** @param {number} entry */
  const tickOf = (entry) => `word-${round.classId}-${round.round}-${entry}`;
  const ticked = words
    .filter(({ entry, weak }) => desk.ticks[tickOf(entry)] ?? weak > 0)
    .map(({ entry }) => entry);
  const followUp = async () =>
    (await command("follow-up", { ...queryOf(round), value: ticked.join(",") })) && goTo("prepare");
  /** @type {(value: string, text: string) => unknown} */
  function sheet(value, text) {
    const file = `${round.className} ${WORDS.round(round.round)} ${value}.csv`;
    return button(text, () => attempt(() => save("results", { ...queryOf(round), value }, file)), {
      id: value,
    });
  }
  const totals = /** @type {const} */ (["rank", "points"]).map(
    (what) =>
      html`<tr class="totals"><th colspan="2">${LABELS[what]}</th>${pupils.map((pupil) => html`<td>${pupil[what]}</td>`)}</tr>`,
  );
  const rows = words.map(({ entry, answer, question, weak, spellings }, i) => {
    const word = html`<span><bdi>${answer}</bdi><bdi class="quiet">${question}</bdi></span>`;
    const cells = pupils.map(({ name, results: { [i]: result } }) => {
      const said = WORDS.results[result];
      return html`<td class=${classOf(result)} title="${name}: ${said}" aria-label=${said}>${SIGNS[result]}</td>`;
    });
    return html`<tr key=${entry}>
      <th>${fieldsOf(props).ownTick(tickOf(entry), word, weak > 0)}</th>
      <td class="spellings">${WORDS.spellings(spellings)}</td>
      ${cells}
    </tr>`;
  });
  const legend = Object.entries(SIGNS).map(
    ([result, sign]) =>
      html`<li><b class=${classOf(result)}>${sign}</b>${WORDS.results[result]}</li>`,
  );
  return html`<section id="report" class="card">
    <h2 id="report-title" dir="auto">${WORDS.reportTitle(round)}</h2>
    <p class="buttons">
      ${button(WORDS.followUp(ticked.length), followUp, { id: "follow-up", class: "primary", disabled: !ticked.length })}
      ${sheet("players", LABELS.downloadPlayers)}${sheet("guesses", LABELS.downloadGuesses)}
    </p>
    <ul class="legend">${legend}</ul>
    <div class="scrolls" tabindex="0" role="group" aria-label=${LABELS.pupilsByWords}>
      <table class="report">
        <thead>
          <tr id="pupils">
            <th>${LABELS.answer}</th>
            <th>${LABELS.commonMistakes}</th>
            ${pupils.map(({ name }) => html`<th class="pupil"><bdi>${name}</bdi></th>`)}
          </tr>
        </thead>
        <tbody id="report-rows">${totals}${rows}</tbody>
      </table>
    </div>
    <h3 class="below">${LABELS.standings}</h3>
    <${Standings} id="ranking" lines=${standings} />
  </section>`;
}
