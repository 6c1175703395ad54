import assert from "node:assert/strict";
import { describe, it } from "node:test";
import fc from "fast-check";
import { formatInput, parseInput } from "../../runtime/kernel/inputs";
import { Session } from "../../runtime/session";
import { loadExample } from "../../src/node/shipped/examples";
import { checkBench } from "../../src/project/check-bench";
import { withoutPiles } from "../../web/devices/places";
import { replayOf } from "../../web/timeline/replay";
import { planFor } from "../support/bench";

const ACTIONS = {
  "radio-pong": ["click A", "click B", "down A", "up A", "down B", "up B", "click AB", "reset"],
  "signal-wave-bug": ["click", "down", "up", "lift", "move 2 0", "move 0 0", "turn", "reset"],
  "marble-maze": ["tilt 30 0", "tilt 0 -30", "tilt -30 30", "reset"],
  "binary-puzzle": ["click 0", "down 1", "up 1", "reset"],
};

function stateOf({ bench }: Session) {
  const devices = [...bench.devices.values()].map((device) => [
    device.view(),
    device.instance.variables(),
    device.error,
  ]);
  return JSON.stringify([
    bench.time,
    devices,
    bench.messages.since(),
    bench.serial.since(),
    bench.effects.since(),
  ]);
}

describe("rewinding to any moment and playing on equals never rewinding", () => {
  for (const [example, actions] of Object.entries(ACTIONS)) {
    it(example, () => {
      const plan = planFor(loadExample(example));
      const move = fc.record({
        wait: fc.oneof(fc.nat(2), fc.nat(900)),
        device: fc.constantFrom(...plan.devices.map(({ id }) => id)),
        action: fc.constantFrom(...actions),
      });
      type Move = typeof move extends fc.Arbitrary<infer T> ? T : never;
      // As in the page: a frame at a time, with each move made on the spot.
      const play = (session: Session, moves: Move[], frame: number) => {
        for (const { wait, device, action } of moves) {
          const until = session.bench.time + wait;
          while (session.bench.time < until)
            session.runUntil(Math.min(until, session.bench.time + frame));
          const [name, ...args] = action.split(" ");
          session.act(device, name, args);
        }
      };
      const law = (seed: number, moves: Move[], share: number, frame: number) => {
        const straight = new Session({ ...plan, seed });
        play(straight, moves, frame);
        const end = straight.bench.time + 1000;
        straight.runUntil(end);
        const rewound = new Session({ ...plan, seed }, straight.takeUpdate().inputs);
        rewound.runUntil(Math.floor((end * share) / 100));
        rewound.takeUpdate();
        rewound.runUntil(end);
        assert.equal(stateOf(rewound), stateOf(straight));
        // A run that went on differently from there can be rewound in its turn.
        const branch = new Session({ ...plan, seed }, straight.bench.inputs);
        branch.runUntil(Math.floor((end * share) / 100));
        branch.dropFuture();
        play(branch, moves.slice(0, 3), frame);
        const again = new Session({ ...plan, seed }, branch.takeUpdate().inputs);
        again.runUntil(branch.bench.time);
        assert.equal(stateOf(again), stateOf(branch));
      };
      const moves = fc.array(move, { minLength: 3, maxLength: 12 });
      fc.assert(fc.property(fc.nat(), moves, fc.nat(100), fc.integer({ min: 1, max: 100 }), law), {
        seed: 7,
        numRuns: 40,
      });
    });
  }
});

it("dropping the future still lets go of what is held", () => {
  const inputs = [
    "100 1 down",
    "100 2 lift",
    "300 3 down",
    "400 3 up",
    "500 1 up",
    "600 2 move 4 4",
    "700 1 down",
    "800 1 up",
  ];
  const session = new Session(planFor(loadExample("signal-wave")), inputs.map(parseInput));
  session.runUntil(200);
  session.dropFuture();
  assert.deepEqual(session.bench.inputs.map(formatInput), [
    "100 1 down",
    "100 2 lift",
    "200 2 move 1 0",
    "500 1 up",
  ]);
});

it("a tile that is switched off can still be moved and turned", () => {
  const plan = { ...planFor(loadExample("signal-wave")), faults: { switchedOff: ["2"] } };
  const session = new Session(plan, ["10 2 lift", "20 2 move 4 4", "30 2 turn"].map(parseInput));
  session.runUntil(50);
  assert.deepEqual(session.bench.devices.get("2").view().slice(0, 3), [4, 4, 1]);
});

it("a pile that old moves have made is spread out, so that the project still opens", () => {
  const project = loadExample("signal-wave");
  const piled = project.devices.map((tile, i) => (i > 4 ? { ...tile, at: [0, 0] } : tile));
  const devices = withoutPiles({ ...project, devices: piled });
  checkBench({ ...project, devices });
  assert.deepEqual(devices.slice(0, 5), piled.slice(0, 5));
});

it("a replay starts tiles where they began, and leaves out devices that are gone", () => {
  const project = loadExample("signal-wave");
  const [first, second] = project.devices;
  const moves = ["100 2 move 5 5", "200 7 click", "300 1 remove"].map(parseInput);
  const replay = replayOf(planFor(project, 9), moves, {
    ...project,
    devices: [first, { ...second, at: [5, 5] }],
  });
  assert.deepEqual([replay.seed, replay.inputs, replay.devices[1].at], [9, [moves[0]], second.at]);
});
