import type { CDPSession, Page } from "playwright-core";

/** Playwright has no session of its own for a worker, so commands go through the browser's. */
async function ask<T>(browser: CDPSession, sessionId: string, method: string): Promise<T> {
  const answer = new Promise<string>((resolve) =>
    browser.once("Target.receivedMessageFromTarget", ({ message }) => resolve(message)),
  );
  await browser.send("Target.sendMessageToTarget", {
    sessionId,
    message: JSON.stringify({ id: 1, method }),
  });
  return (JSON.parse(await answer) as { result: T }).result;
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
