// Tries the help's examples, through the real compiler, blocks and kernel.
import { compileIn } from "../../codegen/compile";
import { toBlocks } from "../../codegen/decompile/decompile";
import { checkProgram } from "../../codegen/frontend/check";
import { allBlocks, storedStacks } from "../../blocks/catalogue/stored";
import { parseInput } from "../../runtime/kernel/inputs";
import { createBench, problemsOn } from "../../runtime/session";
import { inEnglish } from "../../speech/speaker";

/** What a reader does to the first device, 400 ms apart. */
const BOARD = [
  ...["click A", "click B", "gesture shake", "down A", "up A", "click P0", "click logo"],
  ...["set sound 255", "set P1 1023", "set P1 0", "serial Hi"],
];
const PLAY = {
  microbit: BOARD,
  calliope: BOARD,
  blinks: ["click", "", "down", ...Array(17).fill(""), "up", "lift", "", "move 0 0"],
  panel: ["click 0", "click 1", "down 0", "up 0"],
  sensehat: ["click enter", "click left", "click right", "tilt 30 30", "set temperature 30"],
};
const CLICKS = { blinks: [200, 400, 2000, 2200, 2400].map((ms) => `${ms + 10_000} 1 click`) };

const STEP_MS = 150;

/** All that can be seen or heard of a device. */
function signsOf(device, bench) {
  const { sound, rgbLeds, motors = [], pins = [] } = device.view();
  const driven = pins.filter(({ mode, value }) => /out|servo/.test(mode) && value > 0);
  const printed = bench.serial.since().some((line) => line.device === device.id);
  const others = [!!sound, motors.some(Boolean), driven.length, printed, device.unfinishedLine];
  return JSON.stringify([device.leds(), rgbLeds, others]);
}

function* moments(program, count) {
  const devices = ["1", "2"].slice(0, count).map((id, i) => ({ id, program: "p", at: [i, 0] }));
  const inputs = PLAY[program.device]
    .flatMap((input, i) => (input ? `${400 * (i + 1)} 1 ${input}` : []))
    .concat(CLICKS[program.device] ?? [])
    .map(parseInput);
  const bench = createBench({ seed: 1, programs: [program], devices }, inputs);
  while (bench.time < inputs.at(-1).time + 1000) {
    bench.runUntil(bench.time + STEP_MS);
    yield { bench, signs: [...bench.devices.values()].map((each) => signsOf(each, bench)) };
  }
}

const idleSigns = new Map();

/** Those of an empty program, since a device may show things of its own accord. */
function idle(environment, count) {
  const device = environment.kind.id;
  if (!idleSigns.has(device + count)) {
    const { program } = compileIn(environment, { id: "p", device, source: "" });
    idleSigns.set(
      device + count,
      [...moments(program, count)].map(({ signs }) => signs),
    );
  }
  return idleSigns.get(device + count);
}

function play(program, count, environment) {
  const shownOn = new Set<string>();
  let [step, crashes] = [0, []];
  for (const { bench, signs } of moments(program, count)) {
    const usual = idle(environment, count)[step++];
    signs.forEach((each, i) => each !== usual[i] && shownOn.add(String(i + 1)));
    crashes = problemsOn(bench).filter(({ severity }) => severity === "error");
    // Once something has shown, the first presses are enough to find a crash.
    if (shownOn.size > 0 && bench.time > 1300) break;
  }
  return {
    shownOn: [...shownOn].sort(),
    crashes: crashes.map(({ message }) => inEnglish(message)),
  };
}

export function trial({ source, devices }, environment) {
  const { program, problems } = compileIn(environment, {
    id: "p",
    device: environment.kind.id,
    source,
  });
  const { blocks } = toBlocks(checkProgram(source, environment));
  return {
    compiles: !!program,
    problems: problems.map(({ message }) => inEnglish(message)),
    types: new Set(allBlocks(storedStacks(blocks)).map(({ type }) => type)),
    ...(program ? play(program, devices, environment) : { shownOn: [], crashes: [] }),
  };
}
