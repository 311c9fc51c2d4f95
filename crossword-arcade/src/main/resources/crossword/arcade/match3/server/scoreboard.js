/** @typedef {{team: string, game: number, status: string, moves: number, score: number, evaluated: number, reason: string}} Standing */

/** @param {Standing} standing */
function row({ team, game, status, moves, score, evaluated, reason }) {
  const line = document.createElement("tr");
  const why = reason && status !== "Completed" ? `: ${reason}` : "";
  line.dataset.status = status;
  const cells = {
    Game: game,
    Team: team,
    Status: status + why,
    Moves: moves,
    Score: score,
    Evaluated: evaluated.toLocaleString(),
  };
  for (const [column, text] of Object.entries(cells)) {
    const cell = line.insertCell();
    cell.textContent = String(text);
    cell.dataset.column = column;
  }
  return line;
}

async function refresh() {
  let state = "Live";
  try {
    /** @type {Record<string, Standing[]>} */
    const tables = await (await fetch("/scoreboard.json")).json();
    for (const [name, standings] of Object.entries(tables)) {
      document.getElementById(name)?.replaceChildren(...standings.map(row));
    }
  } catch {
    state = "The server does not answer. Trying again…";
  }
  const shown = document.getElementById("state");
  if (shown && shown.textContent !== state) shown.textContent = state;
  setTimeout(refresh, 1000);
}

refresh();
