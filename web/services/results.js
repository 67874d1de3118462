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

/**
 * Has a finished run scored, and keeps its result even if the player has left the screen by then,
 * or the analyst has failed and must be started again.
 * @param {Controller} screen
 * @param {string} kind
 * @param {{remark: Remark | null}[]} answers
 */
export async function keepRun(screen, kind, answers) {
  const { id } = screen.game;
  const mistakes = answers.map(({ remark }) => Boolean(remark?.is_mistake));
  const ask = () => screen.analyst.ask("results.score", { kind, mistakes });
  let score = await ask();
  while (!score) score = await screen.analyst.whenRestarted().then(ask);
  if ("refusal" in score || id !== screen.game.id) return null;
  if (score.command) screen.services.dealer.send(score.command);
  return score;
}
