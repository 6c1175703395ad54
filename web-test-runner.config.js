import { chromeLauncher } from "@web/test-runner";
import { chromiumLaunchOptions } from "./scripts/chromium.js";

export default {
  // Bundled there by scripts/test.ts. The built page is served too, under /dist/web/.
  files: ".cache/browser-tests/**/*.browser.js",
  browsers: [chromeLauncher({ launchOptions: chromiumLaunchOptions() })],
  concurrency: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 60_000 } },
  testRunnerHtml: (framework) =>
    `<!doctype html><base href="/dist/web/"><script type="module" src="${framework}"></script>`,
};
