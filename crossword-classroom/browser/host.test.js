import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  bot,
  guess,
  host,
  inspect,
  LIMIT,
  open,
  PHONE,
  player,
  ROOT,
  shows,
  WIDE,
  workplace,
} from "./product.js";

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
  await desk.click("#to-play");
  const ada = await player(t, url, "Ada");
  await desk.click("#start");
  const bob = await player(t, url, "Bob");
  await guess(ada, /^1 across/, "cat");
  await guess(bob, /^1 down/, "rude");
  assert.doesNotMatch(await (await fetch(`${url}/api/projector`)).text(), /"CAT"|"C"|rude/i);
  server.kill("SIGKILL");
  await shows(ada, "#link", "Reconnecting");
  await host(t, folder, "", new URL(url).port);
  await guess(ada, /^1 down/, "cow");
  await desk.click("#end");
  await shows(bob, "#rank", "Final place: 2 of 2");
  await shows(bob, "#status", "Ada wins!");
  await ada.click("#leave");
  await shows(desk, "#leavers", "Ada");
  await shows(await open(t, `${url}/projector`, WIDE), "#headline", "Ada wins!");
  await desk.click("#to-results");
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

    await desk.click("#start");
    await guess(ada, /^1 across/, "rules");
    await desk.getByRole("button", { name: "Skip Bob" }).click();
    await shows(cy, "#status", "Your turn");
    await desk.click("#end");
    await desk.selectOption("#mode", "teams");
    await desk.locator("#teams").waitFor();
    await desk.click("#start");
    await shows(cy, "#scores", "Red team");
    await guess(bob, /^1 across/, "standard");
    await guess(cy, /^1 across/, "protocol");
    await guess(ada, /^1 down/, "packet");
    await guess(ada, /^3 across/, "switch");
    await shows(projector, "#headline", "Blue team’s turn");
    await shows(bob, "#scores", "Red team 6 points");
    await bob.locator("#answer").pressSequentially("sock");
    assert.equal(await bob.evaluate("scrollY"), 0, "typing moved the page");
    for (const [name, page] of Object.entries({
      player: ada,
      "player-dark": bob,
      "player-wide": cy,
      "projector-board": projector,
      "host-playing": desk,
    }))
      await inspect(page, name);
    await desk.getByRole("button", { name: "Remove Bob" }).click();
    await shows(bob, "#problem", "The host removed you.");
    await desk.check("#lock");
    await desk.getByRole("button", { name: "Let back in Bob" }).click();
    await shows(bob, "#team", "Bob");
  },
);

test(
  "a teacher's wide Hebrew list is mended with the page's controls, and drawn mirrored",
  LIMIT,
  async (t) => {
    const { url, link } = await host(t, workplace());
    const desk = await open(t, link, WIDE);
    await desk.fill(
      "#paste",
      "Salam,שלום,Peace\nShams,שמש / חמה,Sun\nKhubz,לחם,Bread\nSamak,דג,Fish",
    );
    await desk.click("#use");
    await shows(desk, "#remarks", "Which columns");
    await inspect(desk, "host-columns");
    await desk.getByText("Columns and header").click();
    await desk.selectOption("#answers-from", "2");
    await desk.selectOption("#questions-from", "3");
    await shows(desk, "#remarks", "“Let words stand apart”");
    await desk.click("#set-apart");
    await shows(desk, "#verdict", "4 answers");
    await inspect(desk, "host-hebrew");

    const noa = await player(t, url, "Noa");
    await desk.click("#to-play");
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

test(
  "the desk acts once, follows another tab, and says when the server has gone",
  LIMIT,
  async (t) => {
    const { url, link, command } = await host(t, workplace(), "--mode tables gamedata/pets.csv");
    const desk = await open(t, `${url}/host`, WIDE);
    await shows(desk, "#link", "needs the host's link");
    await desk.goto(link);
    const [ada, bob] = [await player(t, url, "Ada"), await player(t, url, "Bob")];
    const [cy] = [await bot(t, url, "Cy"), await bot(t, url, "Di")];
    await shows(desk, "#count", "4 here");
    await desk.getByRole("button", { name: "Remove Di" }).dblclick();
    await desk.getByRole("button", { name: "Let back in Di" }).click();
    cy.drop();
    await shows(desk, "#count", "2 here");
    await desk.getByRole("button", { name: "New phone Cy" }).click();
    await shows(desk, "#people", "can now join");
    await player(t, url, "Cy");

    await desk.fill("#timer", "4000");
    await desk.click("#start");
    await desk.fill("#timer", "400");
    await desk.click("#start");
    await shows(ada, "#timer", /^[34]\d\d s$/);
    await desk.getByRole("button", { name: "Skip Ada" }).dblclick();
    await shows(bob, "#status", "Your turn");
    await shows(desk, "#phase", "Round 1");
    assert.equal(await bob.locator("#news li").count(), 1);

    await command("end");
    await command("mode", "race");
    await command("upload", "birds.csv", "owl,It hoots\ncrow,It caws");
    await shows(desk, "#chosen", "Puzzle: birds");
    assert.equal(await desk.inputValue("#mode"), "race");
    await desk.click("#go-prepare");
    await shows(desk, "#verdict", "birds.csv");
    assert.ok(await desk.isVisible("#swap"));
    await desk.locator("#library button", { hasText: "pets" }).click();
    await desk.locator("#swap").waitFor({ state: "hidden" });
    const [grid] = await Promise.all([desk.waitForEvent("download"), desk.click("#export-ipuz")]);
    await command("upload", "pets.ipuz", readFileSync(await grid.path()));
    await desk.locator("#shuffle").waitFor({ state: "hidden" });

    await desk.click("#go-play");
    await desk.getByText("When you are done").click();
    await desk.click("#quit");
    await shows(ada, "#link", "Reconnecting");
    await shows(desk, "#link", "Stopped");
    await desk.click("#go-prepare");
    await desk.click("#export-csv");
    await shows(desk, "#problem", "the server does not answer");
  },
);

test("the desk asks how to read a list, and loses nothing that was typed", LIMIT, async (t) => {
  const folder = workplace();
  const { server, url, link } = await host(t, folder);
  const desk = await open(t, link, PHONE);
  await desk.fill("#paste", "ab/fahren,to leave\nlesen,to read\nessen,\nrennen,to run");
  await desk.click("#use");
  await shows(desk, "#remarks", "has a slash");
  assert.equal(await desk.inputValue("#paste"), "");
  await inspect(desk, "host-asks");
  await desk.getByRole("button", { name: 'Put "ABFAHREN" on the grid' }).click();
  await desk.locator("#remarks li", { hasText: "slash" }).waitFor({ state: "hidden" });
  await desk.getByRole("button", { name: "Leave this row out" }).click();
  await shows(desk, "#verdict", "3 answers");

  await desk.getByLabel("Question on line 2").fill("to read aloud");
  const [file] = await Promise.all([
    desk.waitForEvent("download"),
    desk.dispatchEvent("#export-csv", "click"),
  ]);
  assert.match(readFileSync(await file.path(), "utf8"), /to read aloud/);

  server.kill("SIGKILL");
  await shows(desk, "#link", "does not answer");
  await desk.getByLabel("Question on line 4").fill("to run fast");
  await desk.keyboard.press("Enter");
  await shows(desk, ".unsaved", "Not saved yet");
  await inspect(desk, "host-unsaved");
  const { command } = await host(t, folder, "", new URL(url).port);
  await desk.locator(".unsaved").waitFor({ state: "hidden" });
  assert.match(JSON.stringify((await command("lock", "off")).report), /to run fast/);
  assert.equal(await desk.textContent("#problem"), "");
});
