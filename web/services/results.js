/** @import { Controller } from "./controller.js" */

/**
 * One kind's kept results, for `parts/results.js`. They follow each `result` command.
 * @param {Controller} screen
 * @param {() => string | null} kind null while none are shown
 * @param {Jobs["results.show"]["details"]["measure"]} [measure] what to plot
 */
export function followResults(screen, kind, measure = "score") {
  return screen.followSource(
    async (/** @type {{kind: string, revision: number}} */ asked, signal) => {
      const progress = await screen.game.ask("progress", {});
      const details = { progress, kind: asked.kind, measure };
      return progress && screen.analyst.ask("results.show", details, { signal });
    },
    () => {
      const shown = kind();
      return shown ? { kind: shown, revision: screen.view.revision } : null;
    },
  );
}
