// Checks every sentence of a variant's trace against the grid that the page shows beside it.
// The rules are written afresh here, so nothing is taken on the library's word.

/* global document, KeyboardEvent */

import assert from "node:assert/strict";
import { test } from "node:test";
import { withTrace } from "./common.js";

const DIGITS = [1, 2, 3, 4];
const CELLS = [...Array(16).keys()];
const cellNamed = (name) => 4 * (name[1] - 1) + (name[3] - 1);
const total = (digits) => digits.reduce((sum, digit) => sum + digit, 0);

const housesOf = (cell) => ({
  row: 1 + (cell >> 2),
  column: 1 + (cell % 4),
  box: 1 + 2 * (cell >> 3) + ((cell % 4) >> 1),
});
const sees = (one, other) =>
  Object.entries(housesOf(one)).some(([kind, number]) => housesOf(other)[kind] === number);

const KILLER =
  "Cage~6~R1C1~R2C1~R2C2.Cage~8~R1C2~R1C3~R2C3.Cage~7~R1C4~R2C4~R3C4.Cage~7~R3C1~R4C1." +
  "Cage~3~R3C2~R4C2.Cage~9~R3C3~R4C3~R4C4";
const PUZZLES = {
  "killer with no guess": KILLER,
  "mistyped killer": KILLER.replace("Cage~7~R3C1", "Cage~6~R3C1"),
  "killer with a guess": "Cage~5~R1C1~R1C2.Cage~5~R2C2~R3C2.Cage~7~R2C3~R3C3~R3C4.Cage~5~R3C1~R4C1",
  thermometer: "Thermo~R1C1~R2C2.Thermo~R3C2~R2C3~R1C4.Thermo~R4C4~R3C4",
  arrow: "Arrow~R1C1~R2C2~R3C3.Arrow~R4C1~R4C2~R3C2",
  kropki:
    "WhiteDot~R1C1~R1C2.BlackDot~R2C2~R2C3.BlackDot~R3C1~R4C1.WhiteDot~R3C3~R3C4.BlackDot~R1C4~R2C4",
};

/** Each mark of a constraint string, by the name that a sentence has for it. */
function marksOf(text) {
  const marks = text.split(".").map((clause) => {
    const [kind, ...rest] = clause.toLowerCase().split("~");
    const names = rest.filter((word) => word.startsWith("r"));
    const name = {
      cage: `the cage at ${names[0]}`,
      thermo: `the thermometer from ${names[0]}`,
      arrow: `the arrow from ${names[0]}`,
      whitedot: `the white dot between ${names[0]} and ${names[1]}`,
      blackdot: `the black dot between ${names[0]} and ${names[1]}`,
    }[kind];
    return [name, { name, cells: names.map(cellNamed), total: Number(rest[0]) }];
  });
  return new Map(marks);
}

/** Runs in the page: the grid after each step of one size. */
function walk(size) {
  const key = (name) =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: name, bubbles: true }));
  const seen = [];
  ["Home", size].forEach(key);
  for (;;) {
    const cells = [...document.querySelectorAll(".board [data-item]")];
    const each = (selector) =>
      cells.map((cell) => [...cell.querySelectorAll(selector)].map((c) => Number(c.textContent)));
    const having = (selector) =>
      cells.flatMap((cell, at) => (cell.querySelector(selector) ? at : []));
    const settled = [...document.querySelectorAll('.constraints .done[aria-label^="the set"]')];
    seen.push({
      sentence: document.querySelector(".sentence").textContent,
      digits: each(".digit").map(([digit]) => digit),
      live: each(".candidate.live"),
      lingering: each(".lingering").flat().length,
      named: having(".named"),
      framed: having(".cell:is(.focus, .failed)"),
      settled: settled.map((chip) => chip.ariaLabel).join(),
    });
    if (document.querySelector('[aria-label="Step forward"]').ariaDisabled === "true") return seen;
    key("ArrowRight");
  }
}

/** Every way to take one thing from each list. */
const product = (lists) =>
  lists.reduce((ways, list) => ways.flatMap((way) => list.map((one) => [...way, one])), [[]]);

/** The candidates of one grid that another lacks, but for digits that either has written. */
const difference = (one, other) =>
  CELLS.flatMap((cell) =>
    one.live[cell]
      .filter((digit) => !other.live[cell].includes(digit) && other.digits[cell] !== digit)
      .map((digit) => ({ cell, digit })),
  );

const number = (word) => (word === "no" ? 0 : Number(word));
const MARK = String.raw`[Tt]he (?:cage at|thermometer from|arrow from|\w+ dot between r.c. and) r.c.`;
const MARKS = `${MARK}(?:(?:, | and )${MARK})*`;
const OPTION = String.raw`r.c.=.|\{[\d ]+\}|\[[^\]]+\]`;

/**
 * The clauses that a sentence may have, each with what it says of the grid. An item's options are
 * counted on the grid `before` the step, which is the one that the search looked at.
 */
function clauses(before, after, marks) {
  const mark = (name) => marks.get(name.replace("The", "the"));
  const shown = (cell) => (before.digits[cell] ? [before.digits[cell]] : before.live[cell]);
  const places = (cells, digit) => {
    assert.deepEqual(
      after.framed,
      cells.toSorted((one, other) => one - other),
    );
    assert.ok(cells.every((cell) => before.digits[cell] !== digit));
    return cells.filter((cell) => before.live[cell].includes(digit)).length;
  };
  const isSettled = (cage) => before.settled.includes(cage.name);
  /** The sets that hold the cage's digits, and once one is chosen, its candidates too. */
  const sets = (cage) => {
    const held = cage.cells.flatMap((cell) =>
      isSettled(cage) ? shown(cell) : (before.digits[cell] ?? []),
    );
    return product(cage.cells.map(() => DIGITS)).filter(
      (set) =>
        set.every((digit, at) => at === 0 || set[at - 1] < digit) &&
        total(set) === cage.total &&
        held.every((digit) => set.includes(digit)),
    );
  };
  const ways = ({ cells }) =>
    product(cells.map(shown)).filter(
      (way) =>
        way[0] === total(way.slice(1)) &&
        way.every((digit, a) =>
          way.every((other, b) => a === b || digit !== other || !sees(cells[a], cells[b])),
        ),
    );
  const gone = difference(before, after);
  const written = CELLS.filter((cell) => after.digits[cell] && !before.digits[cell]);
  const isChosen = (option) => {
    if (option.startsWith("{")) {
      const digits = after.framed.flatMap((cell) => after.digits[cell] ?? after.live[cell]);
      return digits.every((digit) => option.includes(digit));
    }
    return option.match(/r.c.=./g).every((one) => {
      const [cell, digit] = [cellNamed(one), Number(one[5])];
      const isKept = option.startsWith("[") && String(after.live[cell]) === String(digit);
      return isKept || after.digits[cell] === digit;
    });
  };
  const touches = (names, cells) =>
    names
      .match(new RegExp(MARK, "g"))
      .every((one) => mark(one).cells.some((c) => cells.includes(c)));

  return {
    "Cell (r.c.) needs a digit and has (\\w+) candidates? left": (name, count) =>
      String(after.framed) === String(cellNamed(name)) &&
      before.live[cellNamed(name)].length === number(count),
    "(Row|Column|Box) (.) needs a (.) and has (\\w+) places? left": (kind, house, digit, count) => {
      const cells = CELLS.filter((cell) => housesOf(cell)[kind.toLowerCase()] === Number(house));
      return places(cells, Number(digit)) === number(count);
    },
    [`(${MARK}) needs a set of digits and has (\\w+) sets? left`]: (name, count) =>
      !isSettled(mark(name)) && sets(mark(name)).length === number(count),
    [`(${MARK}) needs a (.) and has (\\w+) places? left`]: (name, digit, count) => {
      const have = sets(mark(name)).map((set) => set.includes(Number(digit)));
      const isNeeded = isSettled(mark(name)) ? have.includes(true) : !have.includes(false);
      return isNeeded && places(mark(name).cells, Number(digit)) === number(count);
    },
    [`(${MARK}) has (\\w+) places? left for a (.), and (\\w+) sets? without it`]: (
      name,
      count,
      digit,
      rest,
    ) => {
      const without = sets(mark(name)).filter((set) => !set.includes(Number(digit)));
      const left = isSettled(mark(name)) ? 0 : without.length;
      return places(mark(name).cells, Number(digit)) === number(count) && left === number(rest);
    },
    [`(${MARK}) must be filled and has (\\w+) ways? left`]: (name, count) =>
      ways(mark(name)).length === number(count),
    [` \\(((?:(?:${OPTION})(?:, )?)+)(?: and \\d+ more)?\\); (?:no item has fewer|another has)[^.]*`]:
      (list) =>
        (list.match(/r.c.=./g) ?? []).every((one) =>
          shown(cellNamed(one)).includes(Number(one[5])),
        ),
    [`; take (${OPTION})`]: isChosen,
    [`Try (${OPTION})(?: for ${MARK})? \\(\\d+ of \\d+\\)`]: isChosen,
    "Out go(?:es| (\\d+) candidates:) ([^.]*)": (count = 1, list = "") =>
      gone.length === Number(count) &&
      list
        .match(/r.c.=./g)
        .every((one) =>
          gone.some(({ cell, digit }) => cell === cellNamed(one) && digit === Number(one[5])),
        ),
    [`(It|\\d+ of them) go(?:es)? because of (${MARKS})`]: (count, names) => {
      const [at] = written;
      const beyond = gone.filter(
        ({ cell, digit }) => cell !== at && !(sees(cell, at) && digit === after.digits[at]),
      );
      const cells = beyond.map(({ cell }) => cell);
      return (
        beyond.length === (parseInt(count) || 1) && touches(names, cells) && touches(names, [at])
      );
    },
    [`It lost options to (${MARKS})`]: (names) =>
      touches(
        names,
        CELLS.filter((cell) => after.framed.some((own) => sees(cell, own))),
      ),
    [`The search breaks off (?:${OPTION})(?: for ${MARK})? half-way, so (\\d+) candidates? that it rules out \\w+ still linked`]:
      (count) => after.lingering === Number(count),
    "(?:No option is left to try. )?Undo \\d+ choices?, which brings back (\\d+) candidates?(?:, and return to [^.]*)?":
      (count) => difference(after, before).length === Number(count),
    "Dead end": () => after.sentence.includes("breaks off") || after.lingering === 0,
    "Every (?:primary )?item is covered": () => after.digits.every(Boolean),
    "The search is complete: [^.]*": () => after.digits.every((digit) => !digit),
  };
}

for (const [kind, text] of Object.entries(PUZZLES)) {
  test(`every sentence is true of the grid: ${kind}`, () =>
    withTrace(["--all"], `.Shape~4x4.${text}`, async (page) => {
      const marks = marksOf(text);
      assert.ok((await page.locator(".mark-layer :is(path, circle)").count()) >= marks.size);
      const steps = await page.evaluate(walk, "2");
      steps.slice(1).forEach((after, index) => {
        const { sentence, named, framed } = after;
        let rest = sentence;
        for (const [pattern, holds] of Object.entries(clauses(steps[index], after, marks))) {
          const match = rest.match(new RegExp(pattern));
          assert.ok(!match || holds(...match.slice(1)), `step ${index + 1}: ${match?.[0]}`);
          rest = rest.replace(match?.[0] ?? "", "");
        }
        assert.match(rest, /^[. ]*$/, `nothing checks this: ${sentence}`);
        assert.equal(/Out go/.test(sentence), difference(steps[index], after).length > 0, sentence);

        const inWords = [...marks.values()].filter(({ name }) => sentence.includes(name.slice(1)));
        assert.deepEqual(new Set(named), new Set(inWords.flatMap(({ cells }) => cells)), sentence);
        assert.ok(framed.length > 0 || /^(Every|No option)/.test(sentence), sentence);
      });
      const deadEnds = steps.filter(({ sentence }) => sentence.startsWith("Dead end"));
      assert.ok(
        text === KILLER || deadEnds.some(({ named }) => named.length > 0),
        "no dead end names a mark",
      );
    }));
}
