// The command, which QUADRILLE names, and inputs for it.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

export const data = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url), "utf8");

export const TOY = data("cover/toy7.dlx");
export const HARD =
  "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/** What the command prints. */
export const quadrille = (words, input) =>
  spawnSync(process.env.QUADRILLE, words, { input, encoding: "utf8" }).stdout;
