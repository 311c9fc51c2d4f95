// Holds the pages' CSS to what Safari 14 and Chrome 86 have, by MDN's data. For the scripts,
// tsconfig.json does the same.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import postcss from "postcss";

const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const OLDEST = { safari: 14, chrome: 86 };

/** Without these a page looks a little plainer, or prints with other margins and breaks. */
const HARMLESS = /^(-\w*-|appearance|user-select|focus-visible|page$|avoid$)/;

function tooNew(text) {
  const found = [];
  const need = (name, feature) => {
    const missing = Object.entries(OLDEST).some(([browser, version]) =>
      [feature?.__compat.support[browser] ?? []]
        .flat()
        .every(
          ({ version_added, prefix }) =>
            prefix || !(parseFloat(String(version_added).replace("≤", "")) <= version),
        ),
    );
    if (missing && !HARMLESS.test(name)) found.push(name);
  };
  const sheet = postcss.parse(text);
  sheet.walkAtRules(({ name }) => need(name, css["at-rules"][name]));
  sheet.walkRules(({ selector }) =>
    [...selector.matchAll(/:([\w-]+)/g)].forEach(([, name]) => need(name, css.selectors[name])),
  );
  sheet.walkDecls(({ prop, value, parent }) => {
    need(prop, css.properties[prop]);
    if (css.properties[prop]?.[value]) need(value, css.properties[prop][value]);
    if (/\d(cq|[dsl]v)[a-z]+\b/.test(value)) found.push(value);
    if (/gap$/.test(prop) && parent.some((each) => each.value === "flex")) found.push("flex gap");
  });
  return found;
}

test("what is too new is found", () => {
  const sample = "a:has(b) { display: flex; gap: 1cqw; inset: 0; overflow: clip }";
  assert.deepEqual(tooNew(sample), ["has", "1cqw", "flex gap", "inset", "clip"]);
});

for (const module of ["puzzle", "server", "classroom"]) {
  const folder = new URL(
    `../../../crossword-${module}/src/main/resources/crossword/pages/`,
    import.meta.url,
  );
  for (const name of readdirSync(folder).filter((each) => each.endsWith(".css")))
    test(name, () => assert.deepEqual(tooNew(readFileSync(new URL(name, folder), "utf8")), []));
}
