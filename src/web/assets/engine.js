// The library, running in workers. `../lib.rs` answers these requests.

import { button, html } from "../../teach/assets/dom.js";
import { byId } from "./elements.js";
/** @import { Recording } from "../../teach/assets/replay.js" */

/**
 * @typedef {{kind: string, text: string, rules: string[], number: number, entries?: string}} Input
 * @typedef {{queens: number} | {langford: number} | {tiling: {board: string, pieces: string}}} Model
 * @typedef {{pick: number} | {try: number} | "undo"} Move
 *
 * @typedef {{digits: number[], marks: number[][]}} Writing
 * @typedef {{name: string, kind: string, value: string, cells: number[]}} Constraint
 * @typedef {{kind: "sudoku", symbols: string[], givens: Writing, entries: Writing, constraints: Constraint[], variants: string[], usual: Record<string, string>, picture: string}} Puzzle
 * @typedef {{kind: "cover", primary: number, secondary: number, options: number}} Problem
 * @typedef {{kind: "unreadable", headline: string, message: string, line: number | null, column: number | null}} Unreadable
 * @typedef {{puzzles: number, warnings: string[]} & (Puzzle | Problem | Unreadable)} Description
 *
 * @typedef {{name: string, family: string, summary: string, hint: string, prompt: string | null}} Kind
 * @typedef {{write: object} | {paste: object} | {constrain: object} | {remove: number} | {variant: object}} Edit As `quadrille::edit::Edit`.
 *
 * Each `record` is what the command prints as JSON.
 * @typedef {{text: string, digits?: number[], picture?: string | null}} Solution
 * @typedef {{record: {verdict: string, conflict?: string[], differ?: string[]}, headline: string, findings: string[], likelyTypos?: string[], guilty?: number[], solution?: Solution | null}} Checked
 * @typedef {{record: {count: string, at_least?: string, exact: boolean}, estimate: string | null}} Counted
 * @typedef {{record: {wrong: string[] | null, steps: {technique: string, text: string}[]}, remarks: string[], pictures: string[], placed: {cells: number[], digit: number} | null}} Hinted
 * @typedef {{share: number, digits: string}} Progress
 *
 * @typedef {{recording: Recording, nodes: number, deadEnds: number, solutions: number}} Search
 * @typedef {{made: Move[], refusal: string | null, turn: "pick" | "try" | "undo" | "finished", allowed: Move[], yours: Search, engine: Search | null}} Practised
 * @typedef {{search: string, nodes: number, guesses: number}} Finish
 * @typedef {{question: string, choices: string[], single: boolean, recording: Recording, moment: number}} Asked
 */

/**
 * @typedef {object} Requests For each, what is sent and what comes back.
 * @property {[{input: Input}, Description]} read
 * @property {[{input: Input, edit: Edit}, {changed: string, text: string, entries: string}]} edit
 * @property {[{input: Input, format: string}, string]} write
 * @property {[{}, {kinds: Kind[], variants: string[]}]} kinds
 * @property {[{model: Model}, string]} model
 * @property {[{input: Input, diagnose: boolean}, Checked]} check
 * @property {[{input: Input}, {cells: number[][] | null}]} candidates
 * @property {[{input: Input, seconds?: number}, Counted]} count
 * @property {[{input: Input, exact: boolean}, {record: {count: string | null}, picture: string}]} odds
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
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

/** It is compiled once, so a new worker is ready at once. */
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
    /** @type {(progress: Progress) => void} */
    this.onProgress = () => {};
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
      if ("share" in data) return this.onProgress(data);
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

/** @typedef {{stopped?: () => void, resumed?: () => void, progress?: (progress: Progress) => void}} Handlers */

/** A worker for requests that may take long, one at a time, and a bar that shows them. */
export class Task {
  constructor() {
    this.engine = new Engine();
    this.clock = 0;
    /** What the button does now. */
    this.act = () => {};
    this.label = html("span", { role: "status" });
    this.share = html("progress", { "aria-label": "Progress" });
    this.time = html("span");
    this.button = button("Stop", () => this.act());
    const parts = [this.label, this.share, this.time, this.button];
    this.element = html("div", { class: "task", hidden: "" }, parts);
  }

  /**
   * Asks, in place of any request before. Stop only holds the answer up, since the same button
   * then tries again. The promise of a request that is dropped never settles.
   * @template {keyof Requests} Name
   * @param {string} label
   * @param {Name} name
   * @param {Requests[Name][0]} details
   * @param {Handlers} [handlers]
   * @returns {Promise<Requests[Name][1]>}
   */
  run(label, name, details, { stopped, resumed, progress } = {}) {
    this.drop();
    this.engine.onProgress = (news) => {
      this.share.setAttribute("value", String(news.share));
      progress?.(news);
    };
    return new Promise((resolve, reject) => {
      const start = () => {
        this.draw(label, "Stop", stop);
        this.startClock();
        const answer = this.engine.ask(name, details);
        answer.finally(() => this.drop()).then(resolve, reject);
      };
      const stop = () => {
        this.halt();
        this.draw(`${label} was stopped.`, "Try again", () => {
          start();
          resumed?.();
        });
        stopped?.();
      };
      start();
    });
  }

  /** @type {(label: string, action: string, act: () => void) => void} */
  draw(label, action, act) {
    this.label.textContent = label;
    this.button.textContent = action;
    this.act = act;
    this.share.removeAttribute("value");
    this.share.hidden = this.time.hidden = action !== "Stop";
  }

  startClock() {
    const began = performance.now();
    this.time.textContent = "";
    this.clock = setInterval(() => {
      this.time.textContent = `${Math.floor((performance.now() - began) / 1000)} s`;
      this.element.hidden = false;
    }, PATIENCE);
  }

  halt() {
    clearInterval(this.clock);
    if (this.engine.waiting.length > 0) this.engine.stop();
  }

  drop() {
    this.halt();
    this.element.hidden = true;
  }
}

/** The task of the parts that teach. Its bar floats over the page. */
const shared = new Task();
byId("busy").append(shared.element);

export const dropSearch = () => shared.drop();

/**
 * Asks for something that may take long, in place of any such request before it. Stop makes it fail.
 * @template {keyof Requests} Name
 * @param {string} label
 * @param {Name} name
 * @param {Requests[Name][0]} details
 * @returns {Promise<Requests[Name][1]>}
 */
export function search(label, name, details) {
  return new Promise((resolve, reject) => {
    const stopped = () => {
      shared.drop();
      reject(new Error("stopped before the end"));
    };
    shared.run(label, name, details, { stopped }).then(resolve, reject);
  });
}
