// What the browser tests share. QUADRILLE and CHROMIUM name the two programs;
// `.ci/browser` sets them.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { HARD, TOY, data, quadrille } from "./command.js";

export { HARD, TOY, data, quadrille };

export const DESKTOP = { viewport: { width: 1280, height: 800 }, colorScheme: "light" };
export const PHONE = { viewport: { width: 320, height: 640 }, colorScheme: "dark" };

const folder = mkdtempSync(join(tmpdir(), "quadrille-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** One tab serves every test, since opening one costs more than most of them. */
const tab = await browser.newPage({ offline: true, reducedMotion: "reduce" });
const noise = [];
tab.on("console", (message) => noise.push(message.text()));
tab.on("pageerror", (error) => noise.push(error.stack));
tab.on("request", (request) => {
  const isOwn = request.isNavigationRequest() || /^(blob|data):/.test(request.url());
  if (!isOwn) noise.push(request.url());
});

/** Runs `drive` on a file, offline, and checks that the page logs and fetches nothing. */
export async function withFile(file, drive, { viewport, colorScheme } = DESKTOP) {
  await tab.setViewportSize(viewport);
  await tab.emulateMedia({ colorScheme });
  try {
    await tab.goto(pathToFileURL(file).href);
    await drive(tab);
  } finally {
    assert.deepEqual(noise.splice(0), []);
  }
}

/** Runs `drive` on the page that `quadrille trace --html` writes. */
export function withTrace(flags, input, drive, device) {
  const file = join(folder, "trace.html");
  rmSync(file, { force: true });
  quadrille(["trace", ...flags, "--html", file], input);
  return withFile(file, drive, device);
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export const sentence = (page) => page.locator(".sentence:visible").textContent();

/** Checks the page against axe's rules, and that nothing sticks out at the side. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  const faults = violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
  );
  assert.deepEqual(faults, []);
  const width = await page.locator("html").evaluate((root) => root.scrollWidth);
  assert.equal(width, page.viewportSize().width);
}
