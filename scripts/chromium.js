// Plain JavaScript, because the test runner's configuration imports it.
import { existsSync } from "node:fs";
import path from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
/** The same engine without a browser's windows, which cost more to open than the editor does. */
const LIGHT_NAMES = ["chromium-headless-shell", "chrome-headless-shell"];
/** A test's page is gone before optimised code has paid for its compiling. */
const TEST_ARGS = [
  "--disable-gpu",
  "--js-flags=--no-turbofan --no-maglev --min-semi-space-size=16",
];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

export function chromiumLaunchOptions({ light = false, forTests = false } = {}) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const names = light ? [...LIGHT_NAMES, ...NAMES] : NAMES;
  const onPath = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const executablePath = process.env.CHROME_PATH ?? [...onPath, ...USUAL_PLACES].find(existsSync);
  if (!executablePath) {
    throw new Error("Chromium or Chrome is needed. Install one, or set CHROME_PATH to it.");
  }
  const args = [
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    ...(forTests ? TEST_ARGS : []),
  ];
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  return { executablePath, args };
}
