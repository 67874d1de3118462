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
    return this.#sending(this.view.settings[name], (value) => ({ type: "set", name, value }));
  }

  /** @param {Field} field */
  rampField(field) {
    const true_count = Number(field.name);
    return this.#sending(field, (amount) => ({ type: "ramp", true_count, amount }));
  }

  /**
   * @param {Field} field
   * @param {(value: string) => Command} commandFor
   */
  #sending(field, commandFor) {
    return this.bind(field, (value) => this.services.dealer.send(commandFor(value), field.label));
  }
}
