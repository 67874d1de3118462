// The page. `App` holds all of its state, and calls this one `render` after any change.
import { App } from "./web/app/app.js";
import { content, header, notice, tabs } from "./web/app/frame.js";
import { draw } from "./web/base/dom.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @param {App} app */
function render(app) {
  draw(root, notice(app), header(app), content(app), tabs(app));
}

export const app = new App(render);
if (!BOOT.isTooOld) app.start();
