// The library, running in workers. `../lib.rs` answers these requests.

import { byId } from "./elements.js";
/** @import { Recording } from "../../teach/assets/replay.js" */

/**
 * @typedef {{kind: string, text: string, rules: string[], number: number}} Input
 * @typedef {{queens: number} | {langford: number} | {tiling: {board: string, pieces: string}}} Model
 * @typedef {{pick: number} | {try: number} | "undo"} Move
 *
 * @typedef {{kind: "sudoku", symbols: string[], digits: number[], regions: (number | null)[], shaded: boolean[], picture: string | null}} Puzzle
 * @typedef {{kind: "cover", primary: number, secondary: number, options: number}} Problem
 * @typedef {{kind: "unreadable", message: string, line: number | null, column: number | null}} Unreadable
 * @typedef {{puzzles: number, warnings: string[]} & (Puzzle | Problem | Unreadable)} Description
 *
 * @typedef {{text: string, digits: number[], picture: string | null}} Solution
 * @typedef {{verdict: string, headline: string, findings: string[], marked: number[], solution: Solution | null}} Checked
 * @typedef {{review: string | null, steps: {technique: string, text: string, picture: string}[], digits: number[] | null}} Hinted
 * @typedef {{recording: Recording, nodes: number, deadEnds: number, solutions: number}} Search
 * @typedef {{made: Move[], refusal: string | null, turn: "pick" | "try" | "undo" | "finished", allowed: Move[], yours: Search, engine: Search | null}} Practised
 * @typedef {{search: string, nodes: number, guesses: number}} Finish
 * @typedef {{question: string, choices: string[], single: boolean, recording: Recording, moment: number}} Asked
 */

/**
 * @typedef {object} Requests For each, what is sent and what comes back.
 * @property {[{input: Input}, Description]} read
 * @property {[{input: Input, digits: number[]}, string]} fill
 * @property {[{model: Model}, string]} model
 * @property {[{input: Input, diagnose: boolean}, Checked]} check
 * @property {[{input: Input, seconds?: number}, {digits: string, exact: boolean, estimate: string | null}]} count
 * @property {[{input: Input, exact: boolean}, {picture: string, solutions: string | null}]} odds
 * @property {[{input: Input, level: number}, Hinted]} hint
 * @property {[{input: Input, all: boolean}, Recording]} trace
 * @property {[{input: Input, moves: Move[]}, Practised]} practise
 * @property {[{number: number}, Asked]} exercise
 * @property {[{number: number}, [string, Finish[]][]]} race
 * @property {[{number: number, answer: string}, {right: boolean, text: string}]} mark
 */

/** Work that ends sooner than this, in milliseconds, is not worth a progress bar. */
const PATIENCE = 300;

async function unpackLibrary() {
  const packed = Uint8Array.from(atob(byId("library").textContent ?? ""), (c) => c.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

const library = await unpackLibrary();
const workerScript = new Blob([byId("worker").textContent ?? ""], { type: "text/javascript" });
const workerAddress = URL.createObjectURL(workerScript);

/** One worker, which answers in the order that it is asked. */
class Engine {
  constructor() {
    /** @type {Worker | undefined} */
    this.worker = undefined;
    /** @type {{resolve: (answer: any) => void, reject: (error: Error) => void}[]} */
    this.waiting = [];
  }

  /**
   * @template {keyof Requests} Name
   * @param {Name} name
   * @param {Requests[Name][0]} details
   * @returns {Promise<Requests[Name][1]>}
   */
  ask(name, details) {
    this.worker ??= this.startWorker();
    this.worker.postMessage(JSON.stringify({ ask: name, ...details }));
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  startWorker() {
    const worker = new Worker(workerAddress);
    worker.postMessage(library);
    worker.onmessage = ({ data }) => {
      if ("share" in data) return byId("busy-share").setAttribute("value", data.share);
      const [answer, asker] = [JSON.parse(data.answer), this.waiting.shift()];
      if (answer.error) asker?.reject(new Error(answer.error));
      else asker?.resolve(answer);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.stop(`the engine gave up, perhaps for lack of memory (${event.message})`);
    };
    return worker;
  }

  /**
   * A busy worker reads no message, so the way to stop it is to end it.
   * @param {string} [reason] What those who wait are told. Without one, they are dropped.
   */
  stop(reason) {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.splice(0)) if (reason) reject(new Error(reason));
  }
}

/** For answers that come at once, so that they never wait behind a search. */
export const clerk = new Engine();

const searcher = new Engine();
let clock = 0;
byId("stop").addEventListener("click", () => searcher.stop("stopped before the end"));

/** Drops the search that is under way, if there is one. Its promise never settles. */
export function dropSearch() {
  if (searcher.waiting.length > 0) searcher.stop();
  clearInterval(clock);
  byId("busy").hidden = true;
}

/**
 * Asks for something that may take long, in place of any such request before it.
 * Meanwhile the page shows `label`, the progress, and a Stop button.
 * @template {keyof Requests} Name
 * @param {string} label
 * @param {Name} name
 * @param {Requests[Name][0]} details
 */
export function search(label, name, details) {
  dropSearch();
  const began = performance.now();
  byId("busy-label").textContent = label;
  byId("busy-share").removeAttribute("value");
  clock = setInterval(() => {
    byId("busy-time").textContent = `${Math.floor((performance.now() - began) / 1000)} s`;
    byId("busy").hidden = false;
  }, PATIENCE);
  return searcher.ask(name, details).finally(dropSearch);
}
