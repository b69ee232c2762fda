// Tests of the playground that run in both Chromium and Firefox. Playwright drives only its
// own builds of Firefox, so these use Puppeteer. PLAYGROUND, CHROMIUM and FIREFOX name the
// files, and BROWSERS may name one browser.

/* global addEventListener, axe, document, innerHeight, innerWidth */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import axeCore from "axe-core";
import puppeteer from "puppeteer-core";

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 390, height: 720 };

/** Firefox cannot change its theme while it runs, so each browser has one of the two. */
const LAUNCHES = {
  chromium: {
    executablePath: process.env.CHROMIUM,
    args: ["--no-sandbox", "--disable-gpu", "--disable-quic", "--disable-background-networking"],
  },
  firefox: {
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    extraPrefsFirefox: { "ui.systemUsesDarkTheme": 1, "dom.w3c_touch_events.enabled": 1 },
  },
};

/** For each browser that has been needed, its one tab: opening one costs more than a test. */
const tabs = new Map();
const noise = [];
after(() => Promise.all([...tabs.values()].map((page) => page.browser().close())));

async function openTab(browser) {
  // In the tab that Firefox starts with, the keys go to the address bar.
  const page = await (await puppeteer.launch(LAUNCHES[browser])).newPage();
  page.on("console", (message) => noise.push(message.text()));
  page.on("pageerror", (error) => noise.push(error.stack));
  page.on("request", (one) => /^(file|blob|data|about):/.test(one.url()) || noise.push(one.url()));
  return page;
}

/** Leaves the page, with nothing stored for the next test. */
async function forget(page) {
  await page.evaluate(() => {
    localStorage.clear();
    addEventListener("pagehide", () => sessionStorage.clear());
  });
  await page.goto("about:blank");
}

/** The playground's address, with this after the `#`. */
export const link = (hash) => `${pathToFileURL(process.env.PLAYGROUND).href}#${hash}`;

/** Declares a test for each browser. The page must log and fetch nothing. */
export function inBoth(name, drive, { hash = "", device = DESKTOP } = {}) {
  for (const browser of process.env.BROWSERS?.split(",") ?? Object.keys(LAUNCHES)) {
    test(`${name}, in ${browser}`, async () => {
      if (!tabs.has(browser)) tabs.set(browser, await openTab(browser));
      const page = tabs.get(browser);
      await page.setViewport(device);
      await page.goto(link(hash));
      try {
        await page.waitForSelector(".part:not([hidden])");
        await drive(page, browser);
      } finally {
        await forget(page);
        assert.deepEqual(noise.splice(0), []);
      }
    });
  }
}

/** Waits for a visible element whose text or label has `text` in it, and gives it. */
export function see(page, selector, text = "") {
  const find = (where, what) =>
    [...document.querySelectorAll(where)].find(
      (one) => one.checkVisibility() && `${one.ariaLabel} ${one.textContent}`.includes(what),
    );
  return page.waitForFunction(find, { polling: 30 }, selector, text).catch((error) => {
    throw new Error(`no ${selector} says "${text}"`, { cause: error });
  });
}

/** Clicks the button or link that has this in its name. */
export const press = async (page, name) => (await see(page, "button, a", name)).click();

/** Whether all of an element lies within the window. */
export const isInSight = (page, selector) =>
  page.$eval(selector, (one) => {
    const { top, left, bottom, right } = one.getBoundingClientRect();
    return top >= -1 && left >= -1 && bottom <= innerHeight + 1 && right <= innerWidth + 1;
  });

/** Checks the page against axe's rules, and that nothing sticks out at the side. */
export async function assertAccessible(page) {
  if (await page.evaluate(() => typeof axe === "undefined")) await page.evaluate(axeCore.source);
  const faults = await page.evaluate(async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  });
  assert.deepEqual(faults, []);
  assert.ok(await page.$eval("html", (root) => root.scrollWidth <= innerWidth));
}
