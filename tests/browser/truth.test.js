// Compares what the trace page shows, at every step of many random traces, with the
// text trace and with the engine's own figures. The engine's links are compared with
// that same account of each move in `src/teach/tests.rs`.

/* global document, KeyboardEvent */

import assert from "node:assert/strict";
import { test } from "node:test";
import { HARD, quadrille, withTrace } from "./common.js";

const PROBLEMS = 40;

function randomProblem(seed) {
  let state = seed + 1;
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  const [primary, secondary] = [[..."abcdef"], seed % 2 ? [..."xy"] : []];
  const options = new Set();
  for (let count = 8 + below(8); count > 0; count--) {
    const first = primary[below(6)];
    const names = primary.filter((name) => name === first || below(5) === 0);
    const spare = secondary.filter(() => below(3) === 0).map((x) => x + ["", ":1", ":2"][below(3)]);
    options.add([...names, ...spare].join(" "));
  }
  return [[...primary, ...(seed % 2 ? ["|", ...secondary] : [])].join(" "), ...options].join("\n");
}

/** Runs in the page: what it shows after each step of one size. */
function walk(size) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const key = (name) =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: name, bubbles: true }));
  const rows = (look) => all(`tr${look} > th[scope=row]`).map((head) => head.textContent);
  const seen = [];
  ["Home", size].forEach(key);
  for (;;) {
    seen.push({
      sentence: document.querySelector(".sentence").textContent,
      tally: document.querySelector(".tally").textContent.match(/\d+/g).map(Number),
      live: rows(".live"),
      chosen: rows(":is(.guess, .forced)"),
      dropped: rows(".dropped"),
      returned: rows(".returned"),
      lingering: rows(".lingering"),
      marks: Object.fromEntries(
        all("th[scope=col]").map((h) => [...h.children].map((c) => c.textContent)),
      ),
    });
    if (document.querySelector('[aria-label="Step forward"]').ariaDisabled === "true") return seen;
    key("ArrowRight");
  }
}

/** The text trace as steps: each sentence, with the rows of the matrix printed after it. */
function textSteps(problem) {
  const steps = [];
  for (const line of quadrille(["trace", "--cover", "--all", "--unfold"], problem).split("\n")) {
    const text = line.trim();
    if (text.startsWith("|")) (steps.at(-1).rows ??= []).push(...(text.match(/\{.*\}/) ?? []));
    else if (text) steps.push({ sentence: text.split(" Solution: ")[0] });
  }
  const closing = steps.pop().sentence;
  steps.at(-1).sentence += ` ${closing}`;
  return steps;
}

const entries = (option) =>
  option
    .slice(1, -1)
    .split(" ")
    .map((entry) => entry.split(":"));
const names = (option, item) => entries(option).some(([name]) => name === item);
const clash = (one, other) =>
  entries(one).some(([item, colour]) =>
    entries(other).some(([also, shade]) => item === also && (!colour || colour !== shade)),
  );
const numberIn = (text, pattern) => Number(text.match(pattern)?.[1].replace("no", "0") ?? 0);
const droppedIn = (text) => (text.includes("Out goes") ? 1 : numberIn(text, /Out go (\d+)/));

/** The live rows and each item's count follow from the chosen rows alone. */
function checkMatrix(step, options) {
  const fits = (option) => step.chosen.every((own) => !clash(own, option));
  assert.deepEqual(step.live, options.filter(fits));
  for (const [item, mark] of Object.entries(step.marks)) {
    if (step.chosen.some((option) => names(option, item))) assert.match(mark, /^[✓…:]/);
    else assert.equal(Number(mark), step.live.filter((option) => names(option, item)).length);
  }
  const open = [..."abcdef"].filter((item) => step.marks[item] !== "✓");
  assert.deepEqual(step.tally.slice(0, 2), [step.chosen.length, open.length]);
}

/** Every number in a sentence is a number of things on the screen. */
function checkCounts(step, before) {
  const { sentence, live, chosen } = step;
  const gone = before.live.filter((row) => !live.includes(row) && !chosen.includes(row));
  const back = live.filter((row) => !before.live.includes(row) && !before.chosen.includes(row));
  assert.deepEqual([step.dropped, step.returned], [gone, back]);
  assert.equal(droppedIn(sentence), gone.length, sentence);
  assert.equal(numberIn(sentence, /brings back (\d+)/), back.length, sentence);

  // These figures are the lengths of the engine's own lists.
  const [, item] = sentence.match(/Item (\w) must be covered/) ?? [];
  if (item) assert.equal(Number(before.marks[item]), numberIn(sentence, /has (\w+) options? left/));
  if (sentence.startsWith("Dead end")) {
    assert.equal(step.lingering.length, numberIn(sentence, /so (\d+) options? that/), sentence);
    const pending = Object.keys(step.marks).filter((name) => step.marks[name] === "…");
    const told = sentence.match(/without covering ([^.]*)/)?.[1] ?? "";
    const count = numberIn(told, /(\d+) of its items/) || told.split("item ").length - 1;
    assert.equal(pending.length, count, sentence);
  }
}

test("the page, the text and the engine agree at every step", async () => {
  let brokenOff = 0;
  for (let seed = 0; seed < PROBLEMS; seed++) {
    const problem = randomProblem(seed);
    const options = problem
      .split("\n")
      .slice(1)
      .map((line) => `{${line}}`);
    await withTrace(["--cover", "--all"], problem, async (page) => {
      const [shown, told] = [await page.evaluate(walk, "2"), textSteps(problem)];
      assert.equal(shown.length, told.length, problem);
      shown.forEach((step, index) => {
        // The page cuts a long list of names short.
        const brief = (text) => text.replace(/(\{[^}]*\}, )+\{[^}]*\}( and \d+ more)?/g, "{…}");
        assert.equal(brief(step.sentence), brief(told[index].sentence));
        if (told[index].rows) assert.deepEqual(step.live, told[index].rows);
        checkMatrix(step, options);
        if (index > 0) checkCounts(step, shown[index - 1]);
        brokenOff += step.sentence.includes("breaks off");
      });

      // However a move is cut up, it has one count.
      for (const size of [["1"], ["1"], ["3"], ["3"], ["1", "4"]][seed % 5]) {
        const steps = await page.evaluate(walk, size);
        for (const step of steps) {
          checkMatrix(step, options);
          assert.equal(droppedIn(step.sentence), step.dropped.length, step.sentence);
          assert.doesNotMatch(step.sentence, /undefined|NaN|^$/);
        }
        const total = (all) => all.reduce((sum, step) => sum + step.dropped.length, 0);
        assert.equal(total(steps), total(shown));
        assert.equal(steps.at(-1).tally[2], 0);
      }
    });
  }
  assert.ok(brokenOff > 10, `only ${brokenOff} moves were broken off`);
});

/** Runs in the page: the grid at each dead end. */
function deadEnds() {
  const next = document.querySelector('[aria-label="Next dead end"]');
  const found = [];
  while (next.ariaDisabled === "false") {
    next.click();
    const cells = [...document.querySelectorAll(".board [data-item]")];
    found.push({
      sentence: document.querySelector(".sentence").textContent,
      digits: cells.map((cell) => cell.querySelector(".digit")?.textContent),
      offered: cells.map((cell) => [...cell.querySelectorAll(".live")].map((c) => c.textContent)),
      lingering: document.querySelectorAll(".board .lingering").length,
      pending: document.querySelectorAll(".tile.pending").length,
    });
  }
  return found;
}

test("at a dead end no cell offers a digit that clashes", () =>
  withTrace([], HARD, async (page) => {
    const houses = (cell) => [
      Math.floor(cell / 9),
      cell % 9,
      3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3),
    ];
    const sees = (one, other) => houses(one).some((house, kind) => house === houses(other)[kind]);
    const found = await page.evaluate(deadEnds);
    assert.equal(found.length, quadrille(["trace"], HARD).split("Dead end").length - 1);
    let inFilledCells = 0;
    for (const { sentence, digits, offered, lingering, pending } of found) {
      offered.forEach((candidates, cell) => {
        assert.ok(!digits.some((digit, peer) => sees(cell, peer) && candidates.includes(digit)));
      });
      assert.equal(pending > 0, sentence.includes("breaks off"), sentence);
      assert.equal(lingering, numberIn(sentence, /so (\d+) options? that/), sentence);
      inFilledCells += /covering .*cell/.test(sentence);
    }
    assert.ok(inFilledCells > 0, "no candidate lingered in a cell that has its digit");
  }));
