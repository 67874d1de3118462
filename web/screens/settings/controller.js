import { announce } from "../../base/speech.js";
import { Controller } from "../../services/controller.js";
import { GamesController } from "./games-controller.js";

export default class SettingsController extends Controller {
  games = this.include(
    new GamesController({
      game: this.game,
      onChange: this.services.onChange,
      announce,
      refuse: (sentence) => this.refuse(sentence),
    }),
  );

  /** @param {string} name */
  setting(name) {
    const field = this.view.settings[name];
    return this.bind(field, (value) =>
      this.services.dealer.send({ type: "set", name, value }, field.label),
    );
  }
}
