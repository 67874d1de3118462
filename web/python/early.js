// index.html loads this module by itself, so that Python is on its way while the rest arrives.
import { Engine } from "./engine.js";

export const engine = new Engine();
if (!BOOT.isTooOld) engine.start();
