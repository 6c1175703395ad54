// Sketches of random C++ arithmetic that print every result. None divides by zero or shifts too far.
import { chooser } from "../cpp/random-programs";

const TYPES = ["byte", "int8_t", "int", "word", "unsigned int", "long", "unsigned long", "bool"];
const LITERALS =
  "0 1 2 7 100 200 255 256 1000 32767 32768 60000 0x8000 0xFFFF 3U 60000U 5L 100000 9UL 0xFFFFFFFF 017 B101 true 'a' LIMIT GREEN_TEAM".split(
    " ",
  );

export function randomSketch(seed: number, statements = 70) {
  const pick = chooser(seed);
  const place = () => pick([...TYPES.map((_, i) => `v${i}`), "list[1]"]);
  const value = (depth: number): string => {
    if (depth <= 0) return pick([place(), place(), pick(LITERALS)]);
    const next = () => value(depth - pick([1, 1, 2]));
    const operator = () =>
      pick(["+", "-", "*", "+", "-", "*", "&", "|", "^", "<", ">=", ">", "==", "&&", "||"]);
    return pick([
      () => `(${next()} ${operator()} ${next()})`,
      () => `(${next()} ${operator()} ${next()})`,
      () => `((${next()}) ${operator()} (${next()}) ${operator()} ${next()})`,
      () =>
        `(${next()} ${pick(["/", "%"])} ${pick([`((${next()} & 0x7ffd) | 2)`, `(${next()} | 4)`, "-7", "255"])})`,
      () => `(${next()} ${pick(["<<", ">>"])} (${next()} & 15))`,
      () => `(${pick(["-", "~", "!"])}(${next()}))`,
      () => `((${pick(TYPES)})${pick(["", "-"])}(${next()}))`,
      () => `(${next()} ? ${next()} : ${next()})`,
      () => `${pick(["min", "max", "MIX"])}(${next()}, ${next()})`,
      () => `${pick(["abs", "sq", "half", "lowByte", "highByte"])}(${next()})`,
      () => `constrain(${next()}, ${value(0)}, ${value(0)})`,
      () => `bitRead(${next()}, ${pick([0, 3, 7])})`,
      () => `((long)(${value(0)} ${pick(["* 0.25", "/ 3.0", "/ 8.0f + 1"])}))`,
    ])();
  };
  const step = () => {
    const target = place();
    const operator = pick(["=", "=", "+=", "-=", "*=", "&=", "|=", "^="]);
    return pick([
      `Serial.println(+${value(3)});`,
      `Serial.println(+${value(2)});`,
      `${target} ${operator} ${value(2)}; Serial.println(+${target});`,
      `${target} ${pick(["/= 3", "%= -5", ">>= 2", "<<= 9"])}; Serial.println(+${target});`,
    ]);
  };
  return [
    "#define LIMIT 300\n#define MIX(a, b) ((a) * 3 - (b))\nenum Team { RED_TEAM, GREEN_TEAM = 200 };",
    ...TYPES.map((type, i) => `volatile ${type} v${i} = ${pick(LITERALS)};`),
    `${pick(TYPES)} list[3];`,
    "int half(int n) { return n / 2; }",
    "void setup() { Serial.begin(115200);",
    ...Array.from({ length: statements }, step),
    'Serial.println("end"); }\nvoid loop() {}',
  ].join("\n");
}
