/**
 * @template Question, Answer
 * @typedef {(question: Question, signal: AbortSignal, onPart: (part: Answer) => void)
 *   => Promise<Answer | {refusal: RefusalView} | null>} Source gives null if it fails or is aborted
 */

/**
 * An answer that is kept up to date with its question. An answer to an earlier question is never
 * taken for the present one.
 * @template Question
 * @template {object} Answer
 */
export class LiveAnswer {
  /** The answer, or as much of it as has come. @type {Answer | null} */
  value = null;
  /** The same, or else an earlier question's: to show meanwhile, where that is honest. @type {Answer | null} */
  latest = null;
  /** Why the question has no answer. */
  refusal = "";
  isWorking = false;

  /** The question last asked, as text. */
  #asked = "";
  #work = new AbortController();
  #source;
  #onChange;

  /**
   * @param {Source<Question, Answer>} source
   * @param {() => void} onChange
   */
  constructor(source, onChange) {
    this.#source = source;
    this.#onChange = onChange;
  }

  /**
   * Does nothing if neither argument has changed.
   * @param {Question | null} question null while there is nothing to ask
   * @param {string} context whatever else the answer depends on
   */
  async ask(question, context) {
    const asked = question === null ? "" : context + JSON.stringify(question);
    if (asked === this.#asked) return;
    this.stop();
    this.#asked = asked;
    this.value = null;
    this.refusal = "";
    if (question === null) return;

    this.#work = new AbortController();
    this.isWorking = true;
    const { signal } = this.#work;
    /** @param {Answer | {refusal: RefusalView}} answer */
    const take = (answer) => {
      if (signal.aborted) return;
      if ("refusal" in answer) this.refusal = answer.refusal.sentence;
      else this.value = this.latest = answer;
      this.#onChange();
    };
    const answer = await this.#source(question, signal, take);
    if (!answer || signal.aborted) return;
    this.isWorking = false;
    take(answer);
  }

  /** Keeps what has come so far, as the whole answer. */
  stop() {
    this.#work.abort();
    this.isWorking = false;
  }

  /** Drops work that is unfinished, so that the next `ask` begins it again. */
  pause() {
    if (this.isWorking) this.ask(null, "");
  }
}
