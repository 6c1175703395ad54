// Programs of random arithmetic that print every result.
import fc from "fast-check";

const WHOLE_TYPES = ["uint8", "int8", "uint16", "int16", "uint32", "int32"];
const EDGES = [
  0,
  1,
  2,
  3,
  7,
  15,
  16,
  31,
  33,
  100,
  127,
  128,
  255,
  256,
  1000,
  32767,
  32768,
  65535,
  65536,
  100000,
  2 ** 31 - 1,
  2 ** 31,
  2 ** 32 - 1,
];

export function chooser(seed: number) {
  let [draws, batch] = [[] as number[], 0];
  return <T>(options: readonly T[]) => {
    if (draws.length === 0)
      draws = fc.sample(fc.noBias(fc.nat()), { seed: seed + 1000 * batch++, numRuns: 5000 });
    return options[draws.pop()! % options.length];
  };
}

export function randomProgram(seed: number, statements = 60) {
  const pick = chooser(seed);
  const literal = () =>
    pick([
      `${pick(EDGES)}`,
      `${pick(EDGES)}`,
      `(-${pick(EDGES.slice(0, -1))})`,
      `0x${pick(EDGES).toString(16)}`,
    ]);
  const variables = [...WHOLE_TYPES, "number", "number"].map((type, i) => ({
    name: `v${i}`,
    type,
  }));
  const place = () =>
    pick([
      ...variables.map(({ name }) => name),
      "list[1]",
      `list[${pick(variables).name} & 1]`,
      "small",
    ]);
  // The plus signs keep TypeScript from reading `a < (b >> (c))` as a generic call.
  const test = (depth: number) =>
    `${whole(depth)} ${pick(["< +", "<=", ">", ">="])} ${whole(depth)}`;
  const float = (depth: number): string =>
    depth === 0
      ? pick(["ratio", "0.5", "2.75", "(-0.1)", place()])
      : pick([
          () => `(${float(depth - 1)} ${pick(["+", "-", "*", "/"])} ${float(depth - 1)})`,
          () => `(${whole(depth - 1)} / ${whole(0)})`,
          () => `Math.${pick(["min", "max"])}(${float(depth - 1)}, ${float(0)})`,
        ])();
  const whole = (depth: number): string => {
    if (depth <= 0)
      return pick([place, place, literal, () => pick(["few", "fixed", "(small & 7)"])])();
    const next = () => whole(depth - pick([1, 1, 2]));
    const operation = () =>
      `(${next()} ${pick(["+", "-", "*", "%", "&", "|", "^", "<< +", ">>", ">>>"])} ${next()})`;
    return pick([
      ...[operation, operation, operation, operation, operation],
      () => `(${pick(["-", "~"])}(${next()}))`,
      () => `${pick(WHOLE_TYPES)}(${next()})`,
      () => `Math.${pick(["idiv", "idiv", "min", "max", "imul"])}(${next()}, ${next()})`,
      () => `Math.${pick(["abs", "sign"])}(${next()})`,
      () => `(${test(depth - 2)} ? ${next()} : ${next()})`,
      () =>
        `${pick(["Math.floor", "Math.ceil", "Math.round", "Math.trunc", "int16"])}(${float(depth - 1)})`,
      () =>
        pick([
          `(${place()}++)`,
          `(--${place()})`,
          `bump(${next()})`,
          `bitRead(${next()}, ${next()})`,
        ]),
    ])();
  };
  const step = () => {
    const target = place();
    const operator = pick([
      "=",
      "=",
      "+=",
      "-=",
      "*=",
      "%=",
      "&=",
      "|=",
      "^=",
      "<<=",
      ">>=",
      ">>>=",
    ]);
    return pick([
      () => `console.log(${whole(3)})`,
      () => `console.log(${whole(2)})`,
      () => `console.log(${test(2)})`,
      () => `ratio = ${float(2)}; console.log(ratio)`,
      () => `few = ${whole(1)} % 10; ${target} = ${literal()}`,
      () => `${target} ${operator} ${whole(2)}; console.log(${target})`,
      () =>
        `{ let sum = 0; for (let i = few; i ${pick(["<", "<="])} ${pick([5, 127, 255])}; i++) sum += i * ${whole(0)}; console.log(sum) }`,
    ])();
  };
  return [
    ...variables.map(({ name, type }) => `let ${name}: ${type} = ${literal()}`),
    `const list: ${pick(WHOLE_TYPES)}[] = [${literal()}, ${literal()}]`,
    `let small: uint8 = 200\nlet few = 3\nconst fixed = ${literal()}\nlet ratio = 1.5`,
    "function bump(by: number) { v3 += by; small++; return v3 }",
    "function setup() {",
    ...Array.from({ length: statements }, step),
    'console.log("end")\n}',
  ].join("\n");
}
