// What the benchmarks of the referee's screen share.

import { chromium, type Page } from "@playwright/test";
import { launchOptions } from "../e2e/support/chromium.ts";
import type { Site } from "../e2e/support/sites.ts";

export async function visit<Result>(site: Site, job: (page: Page) => Promise<Result>): Promise<Result> {
  await site.start();
  const browser = await chromium.launch(launchOptions());
  try {
    return await job(await browser.newPage({ viewport: { width: 1280, height: 800 } }));
  } finally {
    await browser.close();
    await site.stop();
  }
}

/** A script that makes `window.painted` a promise of the first frame with these words in the main button. */
export function awaitingPaint(words: string): string {
  return `void (window.painted = (${paintOf})(${JSON.stringify(words)}))`;
}

/** Runs in the page: when that frame was begun, and when it had been painted. */
function paintOf(words: string): Promise<{ begun: number; ended: number }> {
  const button = (): Element | null => document.querySelector("button.main");
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (button()?.textContent !== words) return;
      observer.disconnect();
      requestAnimationFrame(() => {
        const begun = performance.now();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve({ begun, ended: performance.now() });
        port2.postMessage(null);
      });
    });
    observer.observe(button() ?? document, { subtree: true, childList: true, characterData: true });
  });
}
