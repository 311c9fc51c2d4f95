// Drives the built jar's pages in Chromium. SHOTS=folder also saves screenshots.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PETS = "ACROSS,,\n1,cat,It <i>purrs</i>\nDOWN,,\n1,cow,It moos\n";
const LIMIT = { timeout: 90000 };
const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ??
    process.env.PATH.split(delimiter)
      .map((bin) => join(bin, "chromium"))
      .find(existsSync),
  args: ["--disable-background-networking", "--disable-component-update"],
});
after(() => browser.close());

function run(t, folder, words) {
  const child = spawn(
    "java",
    ["-jar", join(ROOT, "crossword-cli/target/crossword.jar"), ...words.split(" ")],
    { cwd: folder },
  );
  t.after(() => child.kill("SIGKILL"));
  let out = "";
  child.stdout.on("data", (bytes) => (out += bytes));
  child.printed = async (pattern) => {
    while (!pattern.test(out)) await once(child.stdout, "data");
    return out.match(pattern);
  };
  return child;
}

function workplace() {
  const folder = mkdtempSync(join(tmpdir(), "crossword-"));
  mkdirSync(join(folder, "gamedata"));
  writeFileSync(join(folder, "gamedata/pets.csv"), PETS);
  return folder;
}

async function open(t, url, options = {}) {
  const context = await browser.newContext({ viewport: { width: 360, height: 740 }, ...options });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(15000);
  page.on("pageerror", (fault) => faults.push(fault));
  page.on("console", (line) => /Content Security/.test(line.text()) && faults.push(line.text()));
  page.on("dialog", (dialog) => dialog.accept());
  t.after(() => context.close().then(() => assert.deepEqual(faults, [])));
  await page.goto(url);
  return page;
}

async function player(t, url, name, options) {
  const page = await open(t, url, options);
  await page.fill("#name", name);
  await page.keyboard.press("Enter");
  await page.locator("#join").waitFor({ state: "hidden" });
  return page;
}

const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

async function guess(page, clue, answer) {
  await shows(page, "#status", "Your turn");
  await page.getByRole("button", { name: new RegExp(`^${clue},`) }).click();
  await page.fill("#answer", answer);
  await page.keyboard.press("Enter");
  await shows(page, "#news", `“${answer}”`);
}

async function inspect(page, name) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id} ${nodes[0].html}`),
    [],
  );
  assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "too wide");
  if (process.env.SHOTS)
    await page.screenshot({ path: resolve(ROOT, process.env.SHOTS, `${name}.png`) });
}

async function host(t, folder, words = "", port = 0) {
  const server = run(
    t,
    folder,
    `host --bind 127.0.0.1 --port ${port} --data host.db --no-browser ${words}`.trim(),
  );
  const [link, url] = await server.printed(/(http:\S+)\/host#\w{32}/);
  return { server, url, link };
}

const WIDE = { viewport: { width: 1280, height: 720 } };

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
    await zoe.fill("#answer", "co");
    console.stdin.write("a\n1\ncat\n");
    await zoe.getByRole("button", { name: /^1 down, 3 letters.*C, blank, blank/ }).waitFor();
    assert.deepEqual(await zoe.evaluate("[answer.value, document.activeElement.id]"), [
      "co",
      "answer",
    ]);
    console.stdin.write("d\n1\ncow\n");
    await shows(zoe, "#status", "Player 2 is the winner.");
    await console.printed(/<b>Zoë<\/b> - 0 correct answers/);
  },
);

test("a race: the host mends a list, survives a restart, and leaks nothing", LIMIT, async (t) => {
  const folder = workplace();
  const { server, url, link } = await host(t, folder);
  for (const [method, name] of [
    ["GET", "state"],
    ["GET", "results"],
    ["GET", "worksheet"],
    ["POST", "start"],
  ]) {
    assert.equal((await fetch(`${url}/api/host/${name}`, { method })).status, 403);
  }
  const desk = await open(t, link, WIDE);
  await desk.fill("#paste", "cat,It purrs\ntoad,It croaks\nzzz,Sleep");
  await desk.click("#use");
  await shows(desk, "#remarks", "Line 3");
  await desk.click("#without");
  await shows(desk, "#verdict", "2 answers");
  await desk.selectOption("#pick", "pets.csv");
  await shows(desk, "#verdict", "pets.csv");
  const ada = await player(t, url, "Ada");
  await desk.click("#start");
  const bob = await player(t, url, "Bob");
  await guess(ada, "1 across", "cat");
  await guess(bob, "1 down", "rude");
  assert.doesNotMatch(await (await fetch(`${url}/api/projector`)).text(), /"CAT"|"C"|rude/i);
  server.kill("SIGKILL");
  await shows(ada, "#link", "Reconnecting");
  await host(t, folder, "", new URL(url).port);
  await guess(ada, "1 down", "cow");
  await desk.click("#end");
  await shows(bob, "#rank", "Final place: 2 of 2");
  await shows(bob, "#status", "Ada wins!");
  await ada.click("#leave");
  await shows(desk, "#leavers", "Ada");
  await shows(await open(t, `${url}/projector`, WIDE), "#headline", "Ada wins!");
  const [download] = await Promise.all([desk.waitForEvent("download"), desk.click("#players")]);
  assert.match(readFileSync(await download.path(), "utf8"), /Ada,Ada,2,0,0,yes/);
});

test(
  "tables, then teams with the same people, on pages that everyone can use",
  LIMIT,
  async (t) => {
    const { url, link } = await host(
      t,
      workplace(),
      `--mode tables ${join(ROOT, "gamedata/networking.csv")}`,
    );
    const desk = await open(t, link, WIDE);
    const projector = await open(t, `${url}/projector`, WIDE);
    await inspect(await open(t, url), "join");
    const ada = await player(t, url, "Ada");
    const bob = await player(t, url, "Bob", { colorScheme: "dark" });
    const cy = await player(t, url, "Cy", WIDE);
    await shows(projector, "#headline", "3 here");
    await shows(desk, "#count", "3 here");
    await inspect(desk, "host");
    await inspect(projector, "projector-join");
    await desk.click("#start");
    await guess(ada, "1 across", "rules");
    await desk.getByRole("button", { name: "Skip Bob" }).click();
    await shows(cy, "#status", "Your turn");
    await desk.click("#end");
    await desk.selectOption("#mode", "teams");
    await desk.locator("#team-count").waitFor();
    await desk.click("#start");
    await shows(cy, "#scores", "Red team");
    await guess(cy, "1 across", "protocol");
    await guess(ada, "1 down", "packet");
    await guess(ada, "3 across", "switch");
    await shows(projector, "#headline", "Blue team’s turn");
    await bob.locator("#answer").pressSequentially("sock");
    assert.equal(await bob.evaluate("scrollY"), 0, "typing moved the page");
    for (const [name, page] of Object.entries({
      player: ada,
      "player-dark": bob,
      "player-wide": cy,
      projector,
      "host-playing": desk,
    }))
      await inspect(page, name);
    await desk.getByRole("button", { name: "Remove Bob" }).click();
    await shows(bob, "#problem", "The host removed you.");
  },
);

test(
  "a teacher's wide Hebrew list is mended with the page's controls, and drawn mirrored",
  LIMIT,
  async (t) => {
    const { url, link } = await host(t, workplace());
    const desk = await open(t, link, WIDE);
    await desk.fill("#paste", "Home,שלום,Peace\nHome,שמש / חמה,Sun\nHome,לחם,Bread\nHome,דג,Fish");
    await desk.click("#use");
    await shows(desk, "#remarks", "“Columns”");
    await inspect(desk, "host-columns");
    await desk.fill("#columns", "2,3");
    await desk.keyboard.press("Enter");
    await shows(desk, "#remarks", "“Let words stand apart”");
    await desk.check("#apart");
    await shows(desk, "#verdict", "4 answers");
    await inspect(desk, "host-hebrew");

    const noa = await player(t, url, "Noa");
    await desk.click("#start");
    await noa.getByRole("button", { name: /Sun/ }).click();
    await noa.fill("#answer", "חמה");
    await noa.keyboard.press("Enter");
    await shows(noa, "#grid", "ש");
    const [first, second] = await Promise.all(
      [0, 1].map((i) => noa.locator("#grid > div").nth(i).boundingBox()),
    );
    assert.ok(first.x > second.x, "column 0 is at the right");
    await inspect(noa, "player-hebrew");
  },
);
