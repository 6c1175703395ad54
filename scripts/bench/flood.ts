// A message that boards pass on across a field, each hearing only those near it.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { pathToFileURL } from "node:url";
import { spacedOut, withCopies } from "../../src/project/copies";
import type { Project } from "../../src/project/project";
import { projectOf, serializeProject } from "../../src/project/project-file";
import { figure, MEGABYTE, type Figure } from "./figures";
import { kernelCost } from "./kernel";

/** The pause keeps neighbours from all sending at once, as it must on real boards. */
const RELAY = `let latest = 0
input.onButtonPressed(Button.A, function () {
    latest += 1
    radio.sendNumber(latest)
})
radio.onReceivedNumber(function (receivedNumber) {
    if (receivedNumber > latest) {
        latest = receivedNumber
        console.log(input.runningTime())
        basic.pause(randint(1, 100))
        radio.sendNumber(latest)
    }
})
`;
const SPACING = 20;
const BOARDS = 1000;
const FIRST_PRESS_MS = 100;
/** Enough for a flood to cross the largest field. */
const FLOOD_MS = 2000;
/** Of each size of field, so that the engine's warming up weighs the same on all. */
const PACKETS = 12_000;
const CLI_RUN_MS = 5000;

const PROJECT_FILE = ".cache/bench/flood.glowbench.json";
const USAGE_PROBE = ".cache/bench/usage.mjs";

function field(boards: number): Project {
  const copies = withCopies(projectOf("Flood", "microbit", RELAY), "field", boards);
  return { ...spacedOut(copies, "field", SPACING), collisions: true };
}

function presses(floods: number): string[] {
  return Array.from({ length: floods }, (_, n) => `${FIRST_PRESS_MS + n * FLOOD_MS} 1 click A`);
}

/** In microseconds, with all that the receivers' programs do, and without setting the bench up. */
function packetCost(boards: number): number {
  const floods = PACKETS / boards;
  const project = field(boards);
  const idle = kernelCost(project, [], FIRST_PRESS_MS);
  const { cpuMs, serial } = kernelCost(project, presses(floods), floods * FLOOD_MS);
  return (1000 * (cpuMs - idle.cpuMs)) / (serial.length + floods);
}

/** The whole command, with Node's start, the compiler and the output. */
function* cliFigures(where: string, flags: readonly string[]): Iterable<Figure> {
  const probe = ["--import", pathToFileURL(USAGE_PROBE).href];
  const options = ["--for", `${CLI_RUN_MS}`, "--input", presses(1)[0], "--json", ...flags];
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...probe, "dist/cli/glowbench.js", "run", PROJECT_FILE, ...options],
    { encoding: "utf8", maxBuffer: Infinity },
  );
  if (status !== 0) throw new Error(stdout + stderr);
  const { messages } = JSON.parse(stdout) as { messages: unknown[] };
  if (messages.length !== BOARDS) throw new Error(`Only ${messages.length} boards passed it on.`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr) as NodeJS.ResourceUsage;
  const speed = CLI_RUN_MS / ((userCPUTime + systemCPUTime) / 1000);
  yield figure(`five seconds of it in the CLI, ${where}`, speed, "× real time", { atLeast: 1 });
  yield figure("  the process's peak", (maxRSS * 1024) / MEGABYTE, "MB", { atMost: 500 });
}

export function* measure(): Iterable<Figure> {
  const project = field(BOARDS);
  const { cpuMs, bytes, serial } = kernelCost(project, presses(1), FLOOD_MS);
  const floodCpuMs = cpuMs - kernelCost(project, [], FIRST_PRESS_MS).cpuMs;
  const crossingMs = Number(serial.at(-1)) - FIRST_PRESS_MS;
  yield figure("1,000 boards 20 m apart: a flood reaches", serial.length + 1, "boards", {
    atLeast: BOARDS,
  });
  yield figure("  in", crossingMs, "virtual ms");
  yield figure("  the kernel, over just that time", crossingMs / floodCpuMs, "× real time", {
    atLeast: 1,
  });
  yield figure("  memory", bytes / MEGABYTE, "MB", { atMost: 500 });

  fs.writeFileSync(PROJECT_FILE, serializeProject(project));
  fs.writeFileSync(
    USAGE_PROBE,
    'process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())));',
  );
  yield* cliFigures("in its sandbox", []);
  yield* cliFigures("with --trusted", ["--trusted"]);

  const costs: number[] = [];
  for (const boards of [250, BOARDS, 4000]) {
    costs.push(packetCost(boards));
    yield figure(`a packet among ${boards.toLocaleString("en")} boards`, costs.at(-1)!, "µs");
  }
  // Asking every board would make it 16. A larger bench does fit the processor's cache less well.
  yield figure("  16 times the boards cost each packet", costs[2] / costs[0], "×", { atMost: 2 });
}
