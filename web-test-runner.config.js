import { playwrightLauncher } from "./test/support/launcher.js";

export default {
  // Bundled there by scripts/test.ts. The built page is served too, under /dist/web/.
  files: ".cache/browser-tests/**/*.browser.js",
  browsers: [playwrightLauncher()],
  concurrency: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 900_000,
  testFramework: { config: { timeout: 180_000 } },
  testRunnerHtml: (framework) =>
    `<!doctype html><base href="/dist/web/"><script type="module" src="${framework}"></script>`,
};
