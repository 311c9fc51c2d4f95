import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, LIMIT, player, run, shows, workplace } from "./product.js";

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
