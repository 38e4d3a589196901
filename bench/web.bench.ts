import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium, type Page } from "@playwright/test";
import { openWith } from "../e2e/support/campaigns.ts";
import { launchOptions } from "../e2e/support/chromium.ts";
import setUp from "../e2e/support/set-up.ts";
import { DIST, ServedSite, type Site, StaticSite } from "../e2e/support/sites.ts";
import { LIMITS } from "../src/model/limits.ts";
import { Table } from "../src/table/table.ts";
import { median, report } from "./measure.ts";

const SLOWDOWN = 4;
const TAPS = 21;
const LATE_ROUND = 100;

/** Six PCs who cannot fall, against a crowd that cannot be beaten. */
const LONG_FIGHT = {
  crowdHp: LIMITS.number,
  party: ["Ash", "Birch", "Cedar", "Damson", "Elm", "Fir"].map((name) => ({
    name,
    level: 3,
    hp: LIMITS.number,
  })),
};

/** The campaign just before a round, in the first fight that gets there and plays it without a question. */
async function journalBefore(round: number, seed = 1): Promise<string> {
  const table = await Table.open(undefined, { seed });
  await table.send({ type: "start-brawl", scene: LONG_FIGHT });
  for (let scene = table.view.scene; scene?.kind === "brawl" && !scene.over; scene = table.view.scene) {
    if (scene.question) await table.send({ type: "answer", question: scene.question.id });
    else if (scene.guardNotice)
      await table.send({ type: "rule", ruling: { type: "guard", when: "not-coming" } });
    else if (scene.round + 1 < round) await table.send({ type: "play", round: scene.round + 1 });
    else {
      const journal = await table.ask({ type: "journal" });
      const isBusy = scene.cards.every(({ place }) => place === "inside");
      await table.send({ type: "play", round });
      if (isBusy && !table.view.scene?.question) return journal;
      break;
    }
  }
  return journalBefore(round, seed + 1);
}

/** Runs in the page: when the first frame with these words in the main button was begun, and when it had been painted. */
function paintOf(words: string): Promise<{ begun: number; ended: number }> {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (document.querySelector("button.main")?.textContent !== words) return;
      observer.disconnect();
      requestAnimationFrame(() => {
        const begun = performance.now();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve({ begun, ended: performance.now() });
        port2.postMessage(null);
      });
    });
    observer.observe(document.querySelector("button.main") ?? document, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
}

/** Gzipped kB of the scripts that a first visit asks for, until its first screen and until it is playing. */
async function scriptWeights(page: Page, site: Site): Promise<{ firstScreen: number; playing: number }> {
  await page.addInitScript(`window.painted = (${paintOf})("Start a bar fight")`);
  await page.goto(site.link);
  // No script runs between the start of a frame and its paint.
  const paintedAt = await page.evaluate<number>("window.painted.then(({ begun }) => begun)");
  await page.getByRole("button", { name: "Start a bar fight" }).click();
  await page.getByRole("button", { name: "Play round 1" }).waitFor();
  const fetches = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name, startTime }) => ({ name, startTime })),
  );
  const weightBefore = (moment: number): number =>
    fetches
      .filter(({ name, startTime }) => name.endsWith(".js") && startTime < moment)
      .reduce(
        (sum, { name }) => sum + gzipSync(readFileSync(join(DIST, "web/assets", basename(name)))).length,
        0,
      ) / 1000;
  return { firstScreen: weightBefore(paintedAt), playing: weightBefore(Number.POSITIVE_INFINITY) };
}

/** Milliseconds from each tap to the paint of its round. An undo between taps brings back the same dice. */
async function tapTimes(page: Page, site: Site, round: number): Promise<number[]> {
  await openWith(page, site, await journalBefore(round));
  const play = page.getByRole("button", { name: `Play round ${round}`, exact: true });
  await play.waitFor();
  if (site.kind === "static") await page.evaluate(() => navigator.serviceWorker.ready);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.evaluate("addEventListener('click', (event) => { window.tapped = event.timeStamp }, true)");
  const times: number[] = [];
  while (times.length < TAPS) {
    // Playwright's own look-ups and scripts run in the page, so they are over before the tap.
    await play.hover();
    // So is the undo, which a referee would not have tapped an instant before.
    await page.evaluate(() =>
      Promise.allSettled(document.getAnimations().map(({ finished }) => finished)).then(() => {}),
    );
    await page.evaluate(`void (window.painted = (${paintOf})("Play round ${round + 1}"))`);
    const time = page.evaluate<number>("window.painted.then(({ ended }) => ended - window.tapped)");
    await page.mouse.down();
    await page.mouse.up();
    times.push(await time);
    await page.getByRole("button", { name: /^Undo/ }).click();
  }
  return times;
}

setUp();
const browser = await chromium.launch(launchOptions());
const folder = mkdtempSync(join(tmpdir(), "kerfuffle-"));

async function visit<Result>(site: Site, job: (page: Page) => Promise<Result>): Promise<Result> {
  await site.start();
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  try {
    return await job(page);
  } finally {
    await page.close();
    await site.stop();
  }
}

try {
  const files = new StaticSite();
  const { firstScreen, playing } = await visit(files, (page) => scriptWeights(page, files));
  report("Gzipped JavaScript before the first screen", firstScreen, "kB", { atMost: 90 });
  report("Gzipped JavaScript by the first round", playing, "kB");
  for (const site of [files, new ServedSite(join(folder, "campaign.jsonl"))]) {
    for (const round of [1, LATE_ROUND]) {
      const times = await visit(site, (page) => tapTimes(page, site, round));
      report(`Tap to paint, ${site.kind}, round ${round}`, median(times), "ms", { atMost: 100 });
      report("  The first tap after loading the page", times[0] ?? Number.NaN, "ms");
    }
  }
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
