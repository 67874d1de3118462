import { hasWords, loadWords } from "../base/words.js";
import PlayController from "../screens/play/controller.js";
import playView from "../screens/play/view.js";
import { Controller } from "../services/controller.js";

/** @import { Route } from "./routes.js" */
/** @import { Services } from "../services/services.js" */
/** @typedef {{Controller: new (services: Services) => Controller<object>, view(controller: Controller<object>): Markup}} Code */

/** The table comes with the page, so that it can be drawn at once. @type {Code} */
const TABLE = { Controller: PlayController, view: playView };
/** What only screens that are fetched later have in common. */
const SHARED_STYLES = ["web/css/chart.css", "web/css/results.css", "web/css/strips.css"];

/** One screen: its files, which are fetched when it is first opened, and its place. */
export class Screen {
  /** @type {Controller<object> | null} */
  controller = null;
  /** How far down the player left it. */
  scrollTop = 0;
  /** @type {Code | null} */
  #code;
  #isLoading = false;
  #isEntered = false;
  #services;

  /**
   * @param {Route} route
   * @param {Services} services
   */
  constructor(route, services) {
    this.route = route;
    this.#services = services;
    this.#code = route.name === "play" ? TABLE : null;
  }

  /** Its markup, or null until its files are here. */
  draw() {
    return this.#isLoaded && this.controller && this.#code
      ? this.#code.view(this.controller)
      : null;
  }

  /** Call while it is on show, before it is drawn. */
  keepUp() {
    if (!this.#code || !this.#isLoaded) return void this.#load();
    this.controller ??= new this.#code.Controller(this.#services);
    if (!this.#isEntered) {
      this.#isEntered = true;
      this.controller.enter();
    }
    this.controller.keepUp();
  }

  leave() {
    if (this.#isEntered) this.controller?.leave();
    this.#isEntered = false;
  }

  /** Unless it is on show, it will open as if for the first time. */
  forget() {
    if (this.#isEntered) return;
    this.controller = null;
    this.scrollTop = 0;
  }

  get #isLoaded() {
    return hasWords(this.#services.dealer.view.language, this.route.words ?? []);
  }

  async #load() {
    if (this.#isLoading) return;
    this.#isLoading = true;
    try {
      [this.#code] = await Promise.all([
        this.#code ?? fetchCode(this.route.name),
        loadWords(this.#services.dealer.view.language, this.route.words),
      ]);
    } catch {
      this.#services.game.fail("download");
    }
    this.#isLoading = false;
    this.#services.onChange();
  }
}

/**
 * @param {string} name
 * @returns {Promise<Code>}
 */
async function fetchCode(name) {
  const folder = `web/screens/${name}`;
  const has = (/** @type {string} */ file) => RELEASE.screens.includes(`${folder}/${file}`);
  const [view, controller] = await Promise.all([
    import(`../../${folder}/view.js`),
    has("controller.js") && import(`../../${folder}/controller.js`),
    Promise.all(SHARED_STYLES.map(addStyles)),
    has("style.css") && addStyles(`${folder}/style.css`),
  ]);
  return { view: view.default, Controller: controller ? controller.default : Controller };
}

/** @param {string} href */
function addStyles(href) {
  if (document.querySelector(`link[href="${href}"]`)) return;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(link, { onload, onerror }));
  }).catch((error) => {
    link.remove(); // so that Retry asks for it again
    throw error;
  });
}
