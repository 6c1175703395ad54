// Programs that try the order of the top level, awkward names, large numbers and Arduino's printing.
import { chips } from "../../../codegen/devices/chips";
import { chooser } from "./random-programs";

const AWKWARD = `loop setup main int register new_ größe groesse 名前 $ _ __x myLoop value construct
  printFloat Serial1 reverse BIT0 u8 Update crc32 timer0_millis exit index y1 A1 HEX PORTB`.split(
  /\s+/,
);

/** TypeScript has taken these too, or the program needs them. */
const UNUSABLE =
  /^(Serial|DEC|OCT|BIN|String|Math|random(Seed)?|class|const|continue|default|delete|do|else|enum|export|false|for|function|if|in|new|null|private|protected|public|package|interface|static|return|switch|this|throw|true|try|typeof|void|while|yield|case|catch|break|boolean|u?int(8|16|32))$/;

const FROM_CORES = chips.map(({ coreNames: names }) =>
  names
    .trim()
    .split(/\s+/)
    .filter((name) => !UNUSABLE.test(name))
    .map((name) => name.replace("*", "init")),
);

const WHOLES = `0 1 -1 9 10 255 -128 1000 -32768 65535 100000 2147483647 -2147483648 2147483648
  3000000000 0xDEADBEEF 4294967295`.split(/\s+/);
const FLOATS = `0.5 -0.5 1.005 2.675 -0.004 9.999 0.1 123456.789 1e-5 16777217.5 4294967040.0 5e9
  -5e9 3e38 (1/0) (-1/0) (0/0) float32(1) float32(0)`.split(/\s+/);
const TEXTS = ['"a"', '""', '"ä°€😀"', '"tab\\t"', '"??/"', '"two\\nlines"', '"%d"'];

export function randomStructure(seed: number, steps = 30) {
  const pick = chooser(seed);
  const used = new Set<string>();
  const name = (): string => {
    const wish = pick(pick([AWKWARD, AWKWARD, ...FROM_CORES]));
    return used.has(wish) ? name() : (used.add(wish), wish);
  };
  const kinds = [
    { type: "", value: () => pick(WHOLES) },
    { type: "", value: () => pick(["3", "200", "-7"]) },
    {
      type: `: ${pick(["uint8", "int8", "int16", "uint16", "uint32"])}`,
      value: () => pick(WHOLES),
    },
    { type: pick(["", ": float32"]), value: () => pick(FLOATS) },
    { type: ": boolean", value: () => pick(["true", "false"]) },
    { type: ": string", value: () => pick(TEXTS) },
  ];
  const variables = kinds.map((kind) => ({
    ...kind,
    name: name(),
    isSet: pick([true, true, false]),
  }));
  const numbers = variables.slice(0, 4);
  const [fixed, derived, member, field, local] = [name(), name(), name(), name(), name()];
  const [choices, record] = [name(), name()];
  // These two would be called by the device.
  used.add("setup").add("loop");
  const functions = [name(), name(), name()];

  const whole = () => pick([pick(WHOLES), pick(variables.slice(0, 3)).name, fixed, derived]);
  const print = () => `Serial.${pick(["print", "println"])}`;
  const step = (): string => {
    const target = pick(variables);
    return pick([
      () => `${target.name} = ${target.value()}`,
      () => `${pick(numbers).name} ${pick(["=", "+=", "-="])} ${pick(numbers).name}`,
      () => `console.log("<" + ${target.name} + ">")`,
      () => `${print()}(${pick([target.name, target.value()])})`,
      () => `${print()}(int32(${whole()}), ${pick(["DEC", "OCT", "BIN", "16", "36", "3"])})`,
      () => `${print()}(${pick(WHOLES)}, ${pick(["DEC", "16", "BIN"])})`,
      () => `${print()}(float32(${pick([pick(FLOATS), whole()])}), ${pick([0, 1, 3, 7, 12])})`,
      () => `${print()}(\`\${${whole()}}\\0\${${pick(FLOATS)}}\`)`,
      () => pick(["Serial.println()", "Serial.write(65)", "Serial.write(0)", "Serial.write(200)"]),
      // Only here, since console.log keeps a CR in its line, and an Uno's can't be told from the line's end.
      () => `${print()}("cr\\r\\n")`,
      () => "Serial.write(0xc3); Serial.write(0xa4)",
      () =>
        `randomSeed(${pick(WHOLES.slice(1))}); console.log(random(${pick([7, 1000])}) + " " + random(-5, 99))`,
    ])();
  };
  const call = () => `${pick(functions)}()`;
  const topLevel = [
    ...variables.map(({ name, type, value, isSet }) =>
      isSet || !type ? `let ${name}${type} = ${value()}` : `let ${name}${type}`,
    ),
    `const ${fixed} = ${pick(WHOLES)}`,
    `const ${derived}: int32 = ${call()}`,
    ...functions.map((each) => `${each}()`),
  ];
  const shuffled = topLevel.map((line) => ({ line, key: pick([0, 1, 2, 3, 4, 5, 6, 7]) }));
  return [
    `enum ${choices} { ${member} = 4 }`,
    `class ${record} { ${field} = 2 }`,
    ...functions.map((each) =>
      [
        `function ${each}(): int32 {`,
        ...Array.from({ length: steps / functions.length }, step),
        `const ${local} = new ${record}()`,
        `return ${pick(numbers).name} + ${local}.${field} + ${choices}.${member}\n}`,
      ].join("\n"),
    ),
    ...shuffled.sort((a, b) => a.key - b.key).map(({ line }) => line),
    call(),
    'Serial.println()\nconsole.log("end")',
  ].join("\n");
}
