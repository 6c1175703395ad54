// Runs the `.browser.ts` tests under @web/test-runner, and hands each result to Node's runner, whose
// last lines then name every test that failed.
import { startTestRunner } from "@web/test-runner";
import { describe, it } from "node:test";
import { playwrightLauncher } from "./launcher.js";

const config = {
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

function failAs({ message, stack = "" }) {
  throw Object.assign(new Error(message), { stack: `${message}\n${stack}` });
}

function report({ suites, tests }) {
  for (const { name, skipped, passed, error = { message: "It did not run." } } of tests) {
    it(name, { skip: skipped }, () => passed || failAs(error));
  }
  for (const suite of suites) describe(suite.name, () => report(suite));
}

const runner = await startTestRunner({ config, autoExitProcess: false, readCliArgs: false });
const allPassed = await new Promise((resolve) => runner.on("stopped", resolve));
// A runner that breaks off has no failed test to show for it.
if (!allPassed) process.exitCode = 1;
for (const { testFile, errors, testResults } of runner.sessions.all()) {
  for (const error of errors) it(testFile, () => failAs(error));
  if (testResults) report(testResults);
}
