export const PATIENCE_MS = Number(globalThis.process?.env.GLOWBENCH_TEST_PATIENCE ?? 40_000);

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Tries an assertion until it holds, and fails as it does if it never does. */
export async function eventually<T>(check: () => T | Promise<T>, patienceMs = PATIENCE_MS) {
  for (const deadline = Date.now() + patienceMs; ; await sleep(50)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
