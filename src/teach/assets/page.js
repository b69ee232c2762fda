// The page that `quadrille trace --html` writes: one player, on the trace inside it.

import { Player } from "./player.js";

const recording = JSON.parse(document.getElementById("trace")?.textContent ?? "");
const player = new Player(recording);
document.title = `${recording.title} by dancing links`;
document.querySelector("main")?.replaceChildren(player.element);
player.start();
