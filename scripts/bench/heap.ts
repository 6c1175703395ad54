import type { CDPSession, Page } from "playwright-core";

let commands = 0;

/** Playwright has no session of its own for a worker, so commands go through the browser's. */
function ask<T>(browser: CDPSession, sessionId: string, method: string): Promise<T> {
  const id = ++commands;
  return new Promise((resolve, reject) => {
    browser.on("Target.receivedMessageFromTarget", ({ message }) => {
      const answer = JSON.parse(message) as { id?: number; result: T; error?: { message: string } };
      if (answer.id !== id) return;
      if (answer.error) reject(new Error(`${method}: ${answer.error.message}`));
      else resolve(answer.result);
    });
    const message = JSON.stringify({ id, method });
    browser.send("Target.sendMessageToTarget", { sessionId, message }).catch(reject);
  });
}

/** What the page and its workers hold, once their rubbish is collected. */
export async function heapBytes(page: Page): Promise<number> {
  const browser = await page.context().browser()!.newBrowserCDPSession();
  const { targetInfos } = await browser.send("Target.getTargets");
  const targets = targetInfos.filter(({ type }) => type === "page" || type === "worker");
  if (!targets.some(({ type }) => type === "worker")) throw new Error("No worker was found.");
  let bytes = 0;
  for (const { targetId } of targets) {
    const { sessionId } = await browser.send("Target.attachToTarget", { targetId });
    await ask(browser, sessionId, "HeapProfiler.collectGarbage");
    bytes += (await ask<{ usedSize: number }>(browser, sessionId, "Runtime.getHeapUsage")).usedSize;
  }
  await browser.detach();
  return bytes;
}
