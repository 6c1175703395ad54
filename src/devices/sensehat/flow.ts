// A Sense HAT program as a Node-RED flow. The function node runs it in the bench's own engine.
import type { CheckedProgram } from "../../../codegen/frontend/check";
import { LINE_BREAK } from "../../../codegen/generate/comments";
import { emit } from "../../../codegen/sandbox/emit";
import { sourceHash } from "../../../codegen/source-hash";

/** Both events and commands. */
const TOPICS = "iot-2/+/+/fmt/json";

const ON_MESSAGE = `// The program is on the "On Start" tab. This hands it each reading and each command.
// Output 1 draws on the Sense HAT, and output 2 publishes events.
context.get("game").receive(msg);
`;

const ON_STOP = 'context.get("game")?.stop();\n';

const CREDITS = `// Glowbench's engine (MIT licence). It includes parts of stdlib (Apache 2.0), color-name (MIT),
// flatqueue (ISC) and the micro:bit's font (MIT).`;

function commented(text: string): string {
  const lines = text.trimEnd().split(LINE_BREAK);
  return lines.map((line) => `// ${line}`.trimEnd()).join("\n");
}

function onStart(checked: CheckedProgram, engine: string): string {
  const program = { id: "main", device: checked.kind.id, ...emit(checked, false) };
  return `// Made with Glowbench from the program below. To change it, edit it there and download it again.
//
${commented(checked.source)}

// The same program, compiled.
const program = ${JSON.stringify(program)};

${CREDITS}
${engine}
context.set("game", glowbench.start(program, node));
`;
}

/** `engine` is the script that the build makes of src/devices/sensehat/engine.ts. */
export function toFlow(checked: CheckedProgram, name: string, engine: string): string {
  // Two different programs can be imported side by side without their nodes clashing.
  const id = (part: string): string => `glowbench-${sourceHash(name + checked.source)}-${part}`;
  const placed = (part: string, x: number, y: number, wires: string[][], node: object): object => ({
    id: id(part),
    z: id("tab"),
    ...node,
    x,
    y,
    wires: wires.map((targets) => targets.map(id)),
  });
  const broker = id("broker");
  const nodes = [
    { id: id("tab"), type: "tab", label: name },
    placed("sensors", 130, 80, [["program"]], {
      type: "rpi-sensehat in",
      name: "Sense HAT",
      motion: true,
      env: true,
      stick: true,
    }),
    placed("commands", 130, 160, [["program"]], {
      type: "mqtt in",
      name: "Commands",
      topic: TOPICS,
      qos: "0",
      datatype: "utf8",
      inputs: 0,
      broker,
    }),
    placed("program", 360, 120, [["display"], ["events"]], {
      type: "function",
      name: "Program",
      outputs: 2,
      func: ON_MESSAGE,
      initialize: onStart(checked, engine),
      finalize: ON_STOP,
      libs: [],
    }),
    placed("display", 590, 80, [], { type: "rpi-sensehat out", name: "Display" }),
    placed("events", 590, 160, [], {
      type: "mqtt out",
      name: "Events",
      topic: "",
      qos: "0",
      retain: "false",
      broker,
    }),
    {
      id: broker,
      type: "mqtt-broker",
      name: "",
      broker: "localhost",
      port: "1883",
      protocolVersion: "4",
      autoConnect: true,
      keepalive: "60",
      cleansession: true,
    },
  ];
  return `${JSON.stringify(nodes, null, 2)}\n`;
}
