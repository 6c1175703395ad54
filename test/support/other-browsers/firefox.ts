import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { eventually, PATIENCE_MS } from "../eventually";
import { findProgram, WINDOW, type OtherBrowser } from "./driver";

const executablePath = findProgram("firefox-esr", "firefox");

export const firefox: OtherBrowser = {
  name: "Firefox",
  missing: executablePath ? undefined : "firefox-esr",

  async start({ home, proxyPort }) {
    const downloads = path.join(home, "downloads");
    fs.mkdirSync(downloads);
    const { launch } = await import("puppeteer-core");
    const browser = await launch({
      browser: "firefox",
      executablePath,
      timeout: 2 * PATIENCE_MS,
      env: { PATH: process.env.PATH, HOME: home, MOZ_CRASHREPORTER_DISABLE: "1" },
      extraPrefsFirefox: {
        "network.proxy.type": 1,
        "network.proxy.http": "127.0.0.1",
        "network.proxy.http_port": proxyPort,
        "network.proxy.ssl": "127.0.0.1",
        "network.proxy.ssl_port": proxyPort,
        "network.proxy.failover_direct": false,
        "network.proxy.allow_bypass": false,
        "network.dns.disabled": true,
        "network.trr.mode": 5,
        "network.captive-portal-service.enabled": false,
        "network.connectivity-service.enabled": false,
        "dom.security.https_first": false,
        // Spare processes would each start in full, and never be used.
        "dom.ipc.processPrelaunch.enabled": false,
        "browser.newtab.preload": false,
        "browser.download.folderList": 2,
        "browser.download.dir": downloads,
        "browser.download.alwaysOpenPanel": false,
      },
    });
    const [page] = await browser.pages();
    await page.setViewport(WINDOW);
    page.setDefaultTimeout(PATIENCE_MS);
    return {
      goTo: (url) => page.goto(url),
      reload: () => page.reload(),
      evaluate: (expression) => page.evaluate(expression),
      async stroke([first, ...rest]) {
        await page.mouse.move(first.x, first.y);
        await page.mouse.down();
        for (const { x, y } of rest) await page.mouse.move(x, y);
        await page.mouse.up();
      },
      type: (text) => page.keyboard.type(text),
      async downloaded(action) {
        await action();
        const file = await eventually(() => {
          const names = fs.readdirSync(downloads);
          assert.ok(names.length === 1 && !names[0].endsWith(".part"), "no download");
          assert.ok(fs.statSync(path.join(downloads, names[0])).size > 0, "an empty download");
          return path.join(downloads, names[0]);
        });
        const text = fs.readFileSync(file, "utf8");
        fs.rmSync(file);
        return text;
      },
      screenshot: () => page.screenshot(),
      close: () => browser.close(),
    };
  },
};
