// Things to try. The search of each reaches its first solution within a trace's limit.

import { clerk } from "./engine.js";
/** @import { Input, Model } from "./engine.js" */

/** @typedef {{title: string, text?: string, model?: Model}} Example */

/** @type {(size: number) => Example} */
const emptyGrid = (size) => ({ title: `An empty ${size}×${size}`, text: ".".repeat(size * size) });

/** @type {Record<string, Example>} */
export const PUZZLES = {
  everyday: {
    title: "An everyday puzzle",
    text: "4......71..8..2..61...74..2.4.6.......1.4...398....74.8.5.2....6...9..2......1857",
  },
  hard: {
    title: "A very hard puzzle",
    text: "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
  },
  small: { title: "A 4×4 puzzle", text: "1...243......1.2" },
  killer4: {
    title: "A 4×4 killer",
    text: ".Shape~4x4.Cage~6~R1C1~R2C1~R2C2.Cage~8~R1C2~R1C3~R2C3.Cage~7~R1C4~R2C4~R3C4.Cage~7~R3C1~R4C1.Cage~3~R3C2~R4C2.Cage~9~R3C3~R4C3~R4C4",
  },
  loose: {
    title: "Too few clues",
    text: "4......71..8..2..61...74..2.4.6.......1.4...398....74.8.5.2....6...9..2......18..",
  },
  typo: {
    title: "A typo",
    text: "4......71..8..2..61...74..2.4.6.......1.4...398....74.8.5.2....6...9..2......1837",
  },
  empty4: emptyGrid(4),
  empty6: emptyGrid(6),
  empty9: emptyGrid(9),
  empty16: emptyGrid(16),
};

/** @type {Record<string, Example>} */
export const PROBLEMS = {
  seven: { title: "Seven items", text: "a b c d e f g\nc e\na d g\nb c f\na d f\nb g\nd e g\n" },
  colours: {
    title: "Colours",
    text: "p q r | x y\np q x y:A\np r x:A y\np x:B\nq x:A\nr y:B\n",
  },
  queens4: { title: "Four queens", model: { queens: 4 } },
  queens: { title: "Eight queens", model: { queens: 8 } },
  dominoes: { title: "Dominoes on 3×4", model: { tiling: { board: "3x4", pieces: "dominoes" } } },
  pentominoes: {
    title: "Pentominoes on 4×15",
    model: { tiling: { board: "4x15", pieces: "pentominoes" } },
  },
  langford: { title: "Langford pairs", model: { langford: 4 } },
};

/** @type {Map<string | undefined, Example>} */
export const EXAMPLES = new Map(Object.entries({ ...PUZZLES, ...PROBLEMS }));

/** @type {(name: string) => Promise<Input>} */
export async function exampleInput(name) {
  const { text = "", model } = EXAMPLES.get(name) ?? {};
  const kind = name in PUZZLES ? "sudoku" : "cover";
  return { kind, text: model ? await clerk.ask("model", { model }) : text, rules: [], number: 1 };
}
