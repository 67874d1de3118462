/** Runs tasks one at a time, in the order in which they were asked for. */
export class Turns {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #drops = 0;
  #onError;

  /** @param {(error: unknown) => void} onError */
  constructor(onError) {
    this.#onError = onError;
  }

  /**
   * Gives null if the task failed, or was dropped before its turn.
   * @template T
   * @param {() => Promise<T>} task
   * @returns {Promise<T | null>}
   */
  take(task) {
    const drops = this.#drops;
    const turn = this.#last
      .then(() => (drops === this.#drops ? task() : null))
      .catch((error) => {
        this.#onError(error);
        return null;
      });
    this.#last = turn;
    return turn;
  }

  /** For when what is waiting was meant for a table that is no longer there. */
  dropWaiting() {
    this.#drops++;
  }

  async whenIdle() {
    let awaited;
    while (awaited !== this.#last) {
      awaited = this.#last;
      await awaited;
    }
  }
}
