/** Past a limit the answer is a quick refusal that names it. */
export const limits = {
  fileBytes: 16 * 1024 * 1024,
  programLines: 20_000,
  nesting: 200,
  devices: 5_000,
  /** Held by all programs on a bench together. */
  memoryBytes: 64 * 1024 * 1024,
  /** Of messages and of serial lines, each. */
  logEntries: 100_000,
} as const;
