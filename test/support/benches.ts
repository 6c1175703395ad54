import type { Project } from "../../src/project/project";

/** Programs by id, and the program of each micro:bit: by default, one board for each. */
export function benchOf(sources: Record<string, string>, programs = Object.keys(sources)): Project {
  return {
    format: "glowbench",
    version: 2,
    name: "Test",
    programs: Object.entries(sources).map(([id, source]) => ({ id, device: "microbit", source })),
    devices: programs.map((program, i) => ({ id: `${i + 1}`, program })),
  };
}
