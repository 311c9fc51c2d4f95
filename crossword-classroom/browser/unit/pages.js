// The pages' modules import each other as if they were in one folder, which in the jar they are.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const folder = mkdtempSync(join(tmpdir(), "crossword-pages-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
writeFileSync(join(folder, "package.json"), '{"type":"module"}');
for (const module of ["puzzle", "server", "classroom"]) {
  const pages = `../../../crossword-${module}/src/main/resources/crossword/pages`;
  cpSync(new URL(pages, import.meta.url), folder, { recursive: true });
}

export const load = (name) => import(pathToFileURL(join(folder, name)));

/** "C.." is C and two hidden letters. */
export const known = (picture) => [...picture].map((letter) => letter.replace(".", ""));

export const ACROSS = { number: 1, direction: "across" };
export const DOWN = { number: 1, direction: "down" };

/** CAT across and COW down, which share their first square. */
export function board({ catSolvedBy } = {}) {
  const corner = { row: 0, column: 0, length: 3, question: "" };
  return {
    type: "BOARD",
    width: 3,
    height: 3,
    cells: [known(catSolvedBy ? "CAT" : "..."), ["", null, null], ["", null, null]],
    entries: [
      { ...ACROSS, ...corner, solvedBy: catSolvedBy },
      { ...DOWN, ...corner },
    ],
  };
}
