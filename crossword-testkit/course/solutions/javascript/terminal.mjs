import { createInterface } from "node:readline";

// One reader lasts for the whole game. A second would miss the lines that the first has buffered.
const keyboard = createInterface({ input: process.stdin, crlfDelay: Infinity });
const typedLines = keyboard[Symbol.asyncIterator]();

/**
 * Other people wrote some of this text, and a control character in it could command the terminal.
 * @param {string} line
 */
export function show(line) {
  console.log(line.replace(/\p{Cc}/gu, "\uFFFD"));
}

/**
 * @param {string} question
 * @returns {Promise<string>}
 */
export async function ask(question) {
  show(question);
  const line = await typedLines.next();
  if (line.done) throw new Error("The keyboard's input has ended.");
  return line.value;
}

/**
 * @param {string} question
 * @param {(reply: string) => boolean} isAllowed
 * @returns {Promise<string>}
 */
export async function askUntil(question, isAllowed) {
  for (;;) {
    const reply = (await ask(question)).trim();
    if (isAllowed(reply)) return reply;
    show("That is not one of the choices.");
  }
}

/**
 * @param {string} question
 * @param {(number: number) => boolean} isAllowed
 * @returns {Promise<number>}
 */
export async function askNumber(question, isAllowed) {
  // Number alone would take an empty line for 0, and "1.5" for a number.
  const reply = await askUntil(question, (text) => /^\d+$/.test(text) && isAllowed(Number(text)));
  return Number(reply);
}

export function closeKeyboard() {
  keyboard.close();
}
