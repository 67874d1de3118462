import { announce } from "../base/speech.js";

/** Why the last thing that the player asked for was not done. The frame shows it on any screen. */
export class RefusalNotice {
  sentence = "";
  /** False until the player has had the chance to read it. */
  #wasSeen = false;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * @param {string} sentence empty to show none
   * @param {string} [field] the label of the field whose value is refused
   */
  show(sentence, field) {
    this.sentence = field ? `${field}: ${sentence}` : sentence;
    this.#wasSeen = false;
    announce(this.sentence);
    this.#onChange();
  }

  /** Call as a tap or a key press begins. */
  markSeen() {
    this.#wasSeen = true;
  }

  /**
   * One tap can end the typing in a field, and so bring a refusal, and then do something else. That
   * refusal must stay.
   */
  clearIfSeen() {
    if (this.#wasSeen && this.sentence) this.show("");
  }
}
