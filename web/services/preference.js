import { PREFIX, readLocal, writeLocal } from "../storage/local.js";

/** A small choice that belongs to this browser and not to a game. */
export class Preference {
  #key;
  #onChange;

  /**
   * @param {string} name
   * @param {() => void} onChange
   */
  constructor(name, onChange) {
    this.#key = `${PREFIX}:${name}`;
    this.#onChange = onChange;
    /** Empty until it is first set. */
    this.value = readLocal(this.#key) ?? "";
  }

  /** @param {string} value */
  set(value) {
    this.value = value;
    writeLocal(this.#key, value);
    this.#onChange();
  }
}
