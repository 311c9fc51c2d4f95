import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { inspect, LIMIT, open, PHONE, run, shows, workplace } from "./product.js";

test("the match-3 scoreboard fits a phone, and keeps a team's latest game", LIMIT, async (t) => {
  const folder = workplace();
  const words = "match3 serve --bind 127.0.0.1 --port 0 --delay 0 --max-moves 2 --data contest.db";
  const server = run(t, folder, words);
  const [, port] = await server.printed(/port (\d+)\./);
  await once(run(t, folder, `match3 bot 127.0.0.1 ${port} --team ${"W".repeat(30)}`), "exit");
  await Promise.all([1, 2].map(() => once(run(t, folder, `match3 bot 127.0.0.1 ${port}`), "exit")));
  server.kill("SIGKILL");
  await once(server, "exit");

  const [, newPort] = await run(t, folder, words).printed(/port (\d+)\./);
  const page = await open(t, `http://127.0.0.1:${newPort}`, PHONE);
  await shows(page, "#teams", "WWW");
  await inspect(page, "match3-phone");
  assert.equal(await page.locator("#teams tr").count(), 3);
});
