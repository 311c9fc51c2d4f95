import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  bot,
  choose,
  host,
  inspect,
  LIMIT,
  open,
  PHONE,
  ROOT,
  shows,
  WIDE,
  workplace,
} from "./product.js";

const SPANISH =
  "árbol,A tree\nplátano,A banana\nla mesa,The table\nniño,\ncaballo,A horse\nzzz,Sleep";

async function edit(desk, label, text) {
  await desk.getByLabel(label, { exact: true }).fill(text);
  await desk.keyboard.press("Tab");
}

async function downloaded(desk, button, folder) {
  const [file] = await Promise.all([desk.waitForEvent("download"), button.click()]);
  const path = join(folder, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

async function answer(page, clue, text, verdict) {
  await choose(page, clue);
  await page.fill("#answer", text);
  await page.keyboard.press("Enter");
  await shows(page, "#verdict", verdict);
}

test(
  "a teacher's week: prepare, restart, play two classes, follow up, print, set homework",
  LIMIT,
  async (t) => {
    const folder = workplace();
    const first = await host(t, folder);
    const desk = await open(t, first.link, WIDE);
    await desk.locator("#welcome").waitFor();
    await inspect(desk, "host-first");
    await desk.selectOption("#pick", "pets.csv");
    await shows(desk, "#library", "pets2 words");
    await desk.setInputFiles("#upload", join(ROOT, "gamedata/networking.csv"));
    await shows(desk, "#verdict", "14 answers");
    assert.equal(await desk.textContent("#grid"), "");
    assert.equal(await desk.locator("#rows .covered").count(), 14);
    await inspect(desk, "host-covered");
    await desk.check("#solution");
    assert.match(await desk.textContent("#grid"), /PROTOCOL/);
    await desk.click("#delete");
    await desk.click("#undelete");
    await shows(desk, "#verdict", "14 answers");

    await desk.fill("#paste", SPANISH);
    await desk.click("#use");
    await shows(desk, ".faulty", "is empty");
    await inspect(desk, "host-fault");
    await edit(desk, "Question on line 4", "A boy");
    await shows(desk, ".faulty", "shares no letter");
    await edit(desk, "Answer on line 6", "siesta");
    await shows(desk, "#verdict", "6 answers");
    await edit(desk, "Answer on line 7", "leche");
    await desk.keyboard.type("Milk\n");
    await shows(desk, "#verdict", "7 answers");
    await edit(desk, "Name", "Spanish 1");
    await shows(desk, "#library", "Spanish 1");
    await desk.check("#solution");
    await inspect(desk, "host-prepare");

    first.server.kill("SIGKILL");
    await once(first.server, "exit");
    const { url, command } = await host(t, folder, "", new URL(first.url).port);
    await desk.reload();
    await shows(desk, "#verdict", "7 answers");
    assert.deepEqual(await desk.locator("#library bdi").allTextContents(), [
      "Spanish 1",
      "networking",
      "pets",
    ]);
    const { entries } = (await command("mode", "race")).report;
    for (const [name, pupils] of [
      ["7A", ["Ada", "Bob", "Cy"]],
      ["7B", ["Di"]],
    ]) {
      await command("clear");
      const bots = await Promise.all(pupils.map((pupil) => bot(t, url, pupil)));
      await desk.click("#go-play");
      await shows(desk, "#count", `${pupils.length} here`);
      await desk.fill("#class", name);
      await desk.click("#start");
      await desk.click("#to-results");
      await shows(desk, "#report-title", `${name}, round 1: Spanish 1`);
      for (const each of bots)
        for (const entry of entries)
          await each.guess(
            entry,
            { ÁRBOL: "arbol", CABALLO: "cavallo" }[entry.answer] ?? entry.answer,
          );
      await shows(desk, ".spellings", pupils.length > 1 ? "cavallo ×3" : "cavallo");
      await command("end");
    }
    await desk
      .locator(".class", { hasText: "7A" })
      .getByRole("button", { name: /Spanish 1/ })
      .click();
    await shows(desk, "#pupils", "AdaBobCy");
    assert.equal(await desk.locator("#report-rows .missed").count(), 6);
    await shows(desk, ".totals", /^Points151515$/);
    await shows(desk, "#ranking", "ahead on time");
    await shows(desk, ".class", "Round 1 ·");
    await inspect(desk, "host-results");
    const sheet = readFileSync(await downloaded(desk, desk.locator("#players"), folder), "utf8");
    assert.deepEqual(sheet.match(/,7[AB],/g), Array(3).fill(",7A,"));
    await desk.getByRole("button", { name: "Delete 7B" }).click();
    await desk.locator(".class", { hasText: "7B" }).waitFor({ state: "hidden" });
    await desk.getByRole("button", { name: "New puzzle from 2 missed words" }).click();
    await shows(desk, "#verdict", "2 answers");
    assert.equal(await desk.inputValue("#rename"), "Spanish 1: missed words");

    await desk.check("#word-bank");
    await desk.check("#versions");
    const [paper] = await Promise.all([desk.waitForEvent("popup"), desk.click("#print")]);
    await shows(paper, "h1", "version B: answers");
    await shows(paper, ".note", "ÁRBOL · CABALLO");

    const homework = await downloaded(desk, desk.locator("#export-html"), folder);
    const home = await open(t, pathToFileURL(homework).href, { ...PHONE, offline: true });
    await answer(home, "A tree", "arbol", "Check the accent");
    await answer(home, "A tree", "árbol", "+3 points");
    await home.reload();
    await shows(home, "#so-far", "3 points");
    await inspect(home, "homework");
    await home.click("#hint");
    await home.fill("#answer", "caballo");
    await home.keyboard.press("Enter");
    await shows(home, "#mark", "83%");
    await shows(home, "#review li", /A treeÁRBOLYou typed “arbol”/);
    await inspect(home, "homework-done");
    await home.click("#again");
    assert.match(home.asked.pop(), /^Start again/);
    await shows(home, "#so-far", "0 points");
  },
);
