import { readLocal, writeLocal } from "../storage/local.js";

/** A small choice that belongs to this browser and not to a game. */
export class Preference {
  #name;
  #onChange;

  /**
   * @param {string} name
   * @param {() => void} onChange
   */
  constructor(name, onChange) {
    this.#name = name;
    this.#onChange = onChange;
    /** Empty until it is first set. */
    this.value = readLocal(this.#name) ?? "";
  }

  /** @param {string} value */
  set(value) {
    this.value = value;
    writeLocal(this.#name, value);
    this.#onChange();
  }
}
