import assert from "node:assert/strict";
import { test } from "node:test";
import {
  choose,
  guess,
  inspect,
  LIMIT,
  open,
  player,
  run,
  shows,
  tab,
  workplace,
} from "./product.js";

test(
  "a browser and a console finish a game, through a reload and a double submit",
  LIMIT,
  async (t) => {
    const folder = workplace();
    const [, port] = await run(t, folder, "serve --bind 127.0.0.1 --port 0").printed(
      /port (\d+)\./,
    );
    const zoe = await player(t, `http://127.0.0.1:${port}`, "<b>Zoë</b>");
    await zoe.getByRole("button", { name: "2" }).click();
    await shows(zoe, "#roster", "<b>Zoë</b>");
    const console = run(t, folder, `play 127.0.0.1:${port}`);
    await shows(zoe, "#question", "It <i>purrs</i>");
    await zoe.fill("#answer", "dog");
    await zoe.reload();
    await shows(zoe, "#status", "Your turn");
    await zoe.evaluate("move.requestSubmit(); move.requestSubmit()");
    await shows(zoe, "#status", "Player 2");
    assert.deepEqual(await zoe.locator("#news li").allTextContents(), [
      "<b>Zoë</b> guessed “dog” for 1 across: incorrect.",
    ]);
    await choose(zoe, "It moos");
    await zoe.fill("#answer", "co");
    console.stdin.write("a\n1\ncat\n");
    await zoe.getByRole("button", { name: /^1 +down, 3 letters.*C, blank, blank/ }).waitFor();
    assert.deepEqual(await zoe.evaluate("[answer.value, document.activeElement.id]"), [
      "co",
      "answer",
    ]);
    console.stdin.write("d\n1\ncow\n");
    await shows(zoe, "#status", "Player 2 is the winner.");
    await console.printed(/<b>Zoë<\/b> - 0 correct answers/);
  },
);

async function serve(t, words = "", port = 0) {
  const server = run(t, workplace(), `serve --bind 127.0.0.1 --port ${port} ${words}`.trim());
  const [, chosen] = await server.printed(/port (\d+)\./);
  return { server, port: chosen, url: `http://127.0.0.1:${chosen}` };
}

const press = (page, name) => page.getByRole("button", { name }).click();

async function joinAs(page, name) {
  await page.fill("#name", name);
  await page.keyboard.press("Enter");
}

test(
  "two tabs are two players, through reloads, a rematch and one who leaves",
  LIMIT,
  async (t) => {
    const { url } = await serve(t);
    const one = await player(t, url, "Sam");
    await press(one, "2");
    await shows(one, "#awaited", "player 2 of 2");
    await one.reload();
    await shows(one, "#awaited", "player 2 of 2");
    const two = await tab(one, url);
    await shows(two, "#other-seats", "Continue as Sam");
    await joinAs(two, "Sam");
    await shows(one, "#scores", "Sam (2)");

    await guess(one, "purrs", "cat");
    await guess(one, "It moos", "cow");
    await two.reload();
    await shows(two, "#rank", "Final place: 2 of 2");
    await press(two, "Play again");
    await shows(two, "#awaited", "Game 2: waiting for Sam.");
    await shows(two, "#rematch-clock", "The next game begins within");
    await inspect(two, "rematch-waiting");
    await shows(one, "#notice", "Sam (2) wants a rematch.");
    await one.reload();
    await shows(one, "#rematch-clock", "The next game begins within");
    await inspect(one, "rematch-invited");
    await press(one, "Play again");
    await guess(two, "purrs", "cat");
    await guess(two, "It moos", "cow");
    await shows(one, "#totals", "Total after 2 games: Sam 2, Sam (2) 2");
    await inspect(one, "rematch-result");

    await press(two, "Leave");
    await shows(one, "#scores", "left");

    // A newcomer starts a game of their own before the next rematch, and takes nothing away.
    await joinAs(two, "Dee");
    await press(two, "1");
    await shows(two, "#status", "Your turn");
    await press(one, "Play again");
    await shows(one, "#notice", "1 player did not stay");
    await guess(one, "purrs", "cat");
    await guess(one, "It moos", "cow");
    await shows(one, "#totals", "Total after 3 games: Sam 4");
  },
);

test(
  "a private room's link seats a friend who sits elsewhere, and a third may watch",
  LIMIT,
  async (t) => {
    const { url } = await serve(t, "--rooms 5");
    const ada = await open(t, url);
    await ada.fill("#name", "Ada");
    await inspect(ada, "join-serve");
    await press(ada, "Open a private room");
    await press(ada, "2");
    await shows(ada, "#awaited", "player 2 of 2");
    await ada.reload({ waitUntil: "networkidle" });
    assert.ok(await ada.evaluate("document.images[0].naturalWidth"), "no QR code");
    await inspect(ada, "invite");
    const link = await ada.inputValue("#invite-link");
    assert.match(link, new RegExp(`^${url}/\\?room=[A-Z]{4}$`));

    const bob = await player(t, url, "Bob");
    await inspect(bob, "how-many");
    await press(bob, "1");
    await shows(bob, "#status", "Your turn");
    await bob.goto(link);
    await joinAs(bob, "Bob");
    await shows(ada, "#scores", "Bob");

    const cy = await open(t, link);
    await joinAs(cy, "Cy");
    await shows(cy, "#problem", "has all its players");
    await inspect(cy, "room-full");
    await press(cy, "Only watch");
    await shows(cy, "#status", "Ada’s turn");
    await cy.reload();
    await shows(cy, "#status", "Ada’s turn");
    await guess(ada, "purrs", "cat");
    await shows(cy, "#news", "cat");
    await inspect(cy, "watching");
    await guess(ada, "It moos", "cow");
    await shows(cy, "#status", "Ada is the winner.");
    await press(ada, "Play again");
    await shows(cy, "#notice", "Ada wants a rematch.");
    await press(bob, "Play again");
    await shows(cy, "#status", "Bob’s turn");
  },
);

test(
  "a new tab takes up a closed one's seat, and is told when its game has gone",
  LIMIT,
  async (t) => {
    const { server, port, url } = await serve(t);
    const first = await player(t, url, "Ada");
    await press(first, "1");
    await shows(first, "#status", "Your turn");
    await first.goto("about:blank");
    const second = await tab(first, url);
    await shows(second, "#status", "Your turn");

    server.kill("SIGKILL");
    await shows(second, "#link", "Reconnecting");
    await serve(t, "", port);
    await shows(second, "#problem", "the server was restarted");
  },
);

test(
  "between two games, a seat outlasts its tab and a kill, and so does a yes",
  LIMIT,
  async (t) => {
    const data = `--data ${workplace()}/games.db`;
    const { server, port, url } = await serve(t, data);
    const first = await player(t, url, "Ada");
    await press(first, "1");
    await guess(first, "purrs", "cat");
    await guess(first, "It moos", "cow");
    await shows(first, "#points", "2");
    await first.goto("about:blank");
    const second = await tab(first, url);
    await shows(second, "#points", "2");

    server.kill("SIGKILL");
    await shows(second, "#link", "Reconnecting");
    await press(second, "Play again");
    await serve(t, data, port);

    await shows(second, "#status", "Your turn");
    await guess(second, "purrs", "cat");
    await guess(second, "It moos", "cow");
    await shows(second, "#totals", "Total after 2 games: Ada 4");
  },
);
