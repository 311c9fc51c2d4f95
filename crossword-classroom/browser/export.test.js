import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { choose, LIMIT, open, run, shows, tab, WIDE, workplace } from "./product.js";

const WORDS =
  `photosynthesis chlorophyll respiration membrane nucleus cytoplasm enzyme diffusion osmosis
  chromosome bacteria vaccine ecosystem predator habitat evolution skeleton artery hormone digestion`.split(
    /\s+/,
  );
const SENTENCE =
  "This is the name for something that living things do or have, as we saw in the lesson last week.";

async function exported(t, folder, words) {
  const [status] = await once(run(t, folder, `export ${words}`), "exit");
  assert.equal(status, 0);
}

test(
  "twenty words fit one page of A4 or Letter, and no page of a longer sheet runs over",
  LIMIT,
  async (t) => {
    const folder = workplace();
    const lists = {
      twenty: WORDS,
      hundred: [..."sntre"].flatMap((last) => WORDS.map((word) => word + last)),
    };
    for (const [name, words] of Object.entries(lists)) {
      writeFileSync(
        join(folder, `${name}.csv`),
        words.map((word) => `${word}\t${SENTENCE}`).join("\n"),
      );
      await exported(t, folder, `${name}.csv -o ${name}.html --word-bank --versions 2`);
      const page = await open(t, pathToFileURL(join(folder, `${name}.html`)).href, WIDE);
      const sections = await page.locator("section").count();
      assert.ok(name === "twenty" ? sections === 4 : sections > 4, `${sections} sections`);
      for (const format of ["A4", "Letter"]) {
        const pages = (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g);
        assert.equal(pages.length, sections, `${name} on ${format}`);
      }
    }
  },
);

test("as SCORM the homework resumes from the course, and reports its mark", LIMIT, async (t) => {
  const folder = workplace();
  await exported(t, folder, "gamedata/pets.csv -o pets.zip");
  const files = {
    "/": "<!doctype html><script src=/scorm.js></script><iframe width=1000 height=700></iframe>",
    "/scorm.js": readFileSync(
      fileURLToPath(new URL("node_modules/scorm-again/dist/scorm12.js", import.meta.url)),
    ),
    "/index.html": execFileSync("unzip", ["-p", join(folder, "pets.zip"), "index.html"]),
  };
  const site = createServer((request, reply) => reply.end(files[request.url])).listen(
    0,
    "127.0.0.1",
  );
  t.after(() => site.close().closeAllConnections());
  await once(site, "listening");
  const course = await open(t, `http://127.0.0.1:${site.address().port}/`, WIDE);
  const homework = course.frameLocator("iframe");
  const launch = async (suspended) => {
    await course.reload();
    await course.evaluate((suspend_data) => {
      window.API = new window.Scorm12API({});
      window.API.loadFromJSON({ cmi: { suspend_data } });
      document.querySelector("iframe").src = "/index.html";
    }, suspended);
    await homework.locator("#finish").waitFor();
  };
  const recorded = () =>
    course.evaluate("[API.cmi.core.lesson_status, API.cmi.core.score.raw, API.LMSGetLastError()]");

  await launch("");
  assert.deepEqual(await recorded(), ["incomplete", "", "0"]);
  await choose(homework, "It moos");
  await homework.locator("#answer").fill("cow");
  await course.keyboard.press("Enter");
  assert.deepEqual(await recorded(), ["incomplete", "50", "0"]);

  await launch(await course.evaluate("API.cmi.suspend_data"));
  await shows(homework, "#so-far", "3 points");
  await homework.locator("#finish").click();
  await shows(homework, "#review li", "It <i>purrs</i>CAT");
  assert.deepEqual(await recorded(), ["completed", "50", "0"]);
  await course.evaluate("document.querySelector('iframe').src = 'about:blank'");
  await course.waitForFunction("API.isTerminated()");
});

test(
  "homework in two small windows keeps the progress and the drafts of both",
  LIMIT,
  async (t) => {
    const folder = workplace();
    writeFileSync(join(folder, "pets.csv"), "cat,It purrs\ncow,It moos\nwasp,It stings");
    await exported(t, folder, "pets.csv -o pets.html --practice");
    const url = pathToFileURL(join(folder, "pets.html")).href;
    const one = await open(t, url, { viewport: { width: 600, height: 400 } });
    const two = await tab(one, url);
    for (const [page, clue, text] of [
      [one, "purrs", "cat\n"],
      [two, "moos", "cow\n"],
      [two, "stings", "was"],
    ]) {
      await choose(page, clue);
      await page.keyboard.type(text);
    }
    await shows(one, "#so-far", "6 points");
    await two.reload();
    await shows(two, "#so-far", "6 points");
    assert.equal(await two.inputValue("#answer"), "was");
    assert.ok(await two.isVisible("#finish"));
  },
);
