/** Keeps values as JSON. Where the browser blocks storage, they last as long as the page. */
class Shelf {
  /** @type {Map<string, unknown>} */
  unsaved = new Map();

  /** @param {() => Storage} storage even naming it throws where it is blocked */
  constructor(storage) {
    this.storage = storage;
  }

  /**
   * @param {string} name
   * @returns {any} undefined if nothing is kept under the name
   */
  get(name) {
    if (this.unsaved.has(name)) return this.unsaved.get(name);
    try {
      return JSON.parse(this.storage().getItem(`crossword.${name}`) ?? "null") ?? undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string} name
   * @param {unknown} value undefined to forget it
   */
  set(name, value) {
    try {
      if (value === undefined) this.storage().removeItem(`crossword.${name}`);
      else this.storage().setItem(`crossword.${name}`, JSON.stringify(value));
      this.unsaved.delete(name);
    } catch {
      this.unsaved.set(name, value);
    }
  }
}

export const onDevice = new Shelf(() => localStorage);
export const inTab = new Shelf(() => sessionStorage);
