// Random expressions that aim at the edges of the language. Any operand may have a side effect.
import type { Random } from "../../../runtime/kernel/random";

const WHOLE = ["0", "1", "2", "3", "5", "7", "10", "-1", "-2", "-4"];
const EDGES = [
  ...["0.5", "-0.5", "1.5", "-1.5", "2.5", "0.1", "0.3", "4.35", "99.99", "0.49999999999999994"],
  ...["255", "300", "16383", "-16385", "65536", "1073741823", "1073741824", "-1073741825"],
  ...["2147483647", "2147483648", "4294967297", "999999999999999", "1e15", "1e21", "1.5e22"],
  ...["1e-6", "3.1e-8", "1e300", "1e-300", "9.999999999999998", "NaN", "Infinity", "Math.PI"],
];
const TEXTS = [
  ...["", "", " ", "a", "b", "ab", "Glow", "a,b,,c", " x y ", "größe", "12", " 7 ", "-", "+3", "0"],
  ...[
    "1.5e2",
    ".5",
    "5.",
    "3,5",
    "0x1F",
    "-0x",
    "1.2.3",
    "1e",
    "2e-3",
    "+-4",
    "0.1",
    "1e999",
    "z9",
  ],
].map((text) => JSON.stringify(text));
const JSON_TEXTS = ["12", "0.7 ", "[1.1, -2e3, null]", '{"2": 0.3, "a": "\\u0141"}', "[1,", "true"];
const OPERATORS = ["+", "+", "-", "-", "*", "*", "/", "/", "%", "&", "|", "^", "<<", ">>", ">>>"];
const COMPARISONS = ["<", "<=", ">", ">=", "==", "!=", "===", "!=="];
const OF_ONE = ["abs", "round", "floor", "ceil", "trunc", "sign", "sqrt", "isin", "icos"];
const OF_TWO = ["min", "max", "idiv", "imul"];
/** Each maths library rounds the last bit of these in its own way. */
const INEXACT = ["sin", "cos", "tan", "asin", "acos", "atan", "log", "exp"];

type Choice = () => string;

/** It uses the variables, functions and classes that random-programs.ts declares. */
export class RandomExpressions {
  private depth = 0;

  constructor(protected readonly random: Random) {}

  pick<T>(items: readonly T[]): T {
    return items[this.random.between(0, items.length - 1)];
  }

  private either(leaves: Choice[], branches: Choice[]) {
    if (this.depth >= 3 || this.random.chance(0.22 * this.depth)) return this.pick(leaves)();
    this.depth++;
    const code = this.pick(branches)();
    this.depth--;
    return code;
  }

  private optional(choice: Choice) {
    return this.random.chance(0.5) ? `, ${choice()}` : "";
  }

  variable = () => this.pick(["x", "x", "y", "g", "box.value", "point.x"]);

  /** MakeCode can't compile a function in the index of `+=`, and so it is an error while editing. */
  private withoutFunctions(): string {
    const code = this.number();
    return code.includes("=>") ? this.withoutFunctions() : code;
  }

  /** Small, so that a list that is written there fits in the board's memory. */
  near = () =>
    this.pick<Choice>([
      () => this.pick([...WHOLE, "1.5", "-0.5", "NaN", "4294967297", "70000"]),
      () => `(${this.withoutFunctions()}) % 7`,
      () => this.pick(["next()", "x++ % 4", "++y % 4"]),
    ])();

  place = () =>
    this.pick<Choice>([
      this.variable,
      this.variable,
      () => `list[${this.near()}]`,
      () => this.pick(["box.twice", "pick().value", "small", "Box.made"]),
    ])();

  private threeTerms = () => {
    const [n, operator] = [this.number, () => this.pick(OPERATORS)];
    const [a, first, b, second, c] = [n(), operator(), n(), operator(), n()];
    // TypeScript would read `a << b >> (c)` as a call with types.
    const isAmbiguous = first === "<<" && second.startsWith(">>");
    return `(${isAmbiguous ? `(${a} << ${b})` : `${a} ${first} ${b}`} ${second} ${c})`;
  };

  number = (): string => {
    const [n, t, l] = [this.number, this.text, this.list];
    return this.either(
      [this.variable, this.variable, () => this.pick(WHOLE), () => this.pick(EDGES), () => "unset"],
      [
        () => `(${n()} ${this.pick(OPERATORS)} ${n()})`,
        () => `(${n()} ${this.pick(OPERATORS)} ${n()})`,
        this.threeTerms,
        () => `(${this.pick(["-", "+", "~"])} ${this.pick([n, () => `(${n()})`])()})`,
        () => `(1 / (${n()} ${this.pick(["*", "%"])} ${n()}))`,
        () => `((${n()}) ** ${this.pick(["(-2)", "0", "3", "31", "400", "NaN", "Infinity"])})`,
        () => `Math.pow(${n()}, ${n()} | 0)`,
        () => `(${this.place()} ${this.pick(["", "", ...OPERATORS])}= ${n()})`,
        () => `(${this.place()} ${this.pick(["", "", ...OPERATORS])}= ${n()})`,
        () => `(${this.place()}${this.pick(["++", "--"])})`,
        () => `(${this.pick(["++", "--"])}${this.place()})`,
        () => `(${this.truth()} ? ${n()} : ${n()})`,
        () => `(${n()} ${this.pick(["&&", "||"])} ${n()})`,
        () => `(next(), ${n()})`,
        () => this.pick(["next()", "bump()", "box.twice", "pick().value"]),
        () => `${this.pick(["note", "bump", "box.plus", "risky", "guarded", "same"])}(${n()})`,
        () => `mix(${n()}, ${n()}${this.optional(n)})`,
        () => `new ${this.pick(["Box", "Crate"])}(${n()}).${this.pick(["twice", "id", "plus(1)"])}`,
        () => `({ x: ${n()}, y: ${n()} }).${this.pick(["x", "y"])}`,
        () => `Math.${this.pick(OF_ONE)}(${n()})`,
        () => `Math.${this.pick(OF_TWO)}(${n()}, ${n()})`,
        () => `Math.${this.pick(["clamp", "constrain"])}(${n()}, ${n()}, ${n()})`,
        () => `Math.map(${n()}, 0, ${n()}, ${n()}, 4)`,
        () => `Math.roundWithPrecision(${n()}, ${this.near()})`,
        () => `${l()}[${n()}]`,
        () => `${l()}.${this.pick(["length", "pop()", "shift()", `removeAt(${n()})`])}`,
        () => `${l()}.indexOf(${n()}${this.optional(n)})`,
        () => `${l()}.reduce((sum, item) => sum + item * ${n()}, ${n()})`,
        () => `${t()}.${this.pick([() => "length", () => `charCodeAt(${n()})`])()}`,
        () =>
          `${t()}.${this.pick([() => `compare(${t()})`, () => `indexOf(${t()}${this.optional(n)})`])()}`,
        () =>
          this.pick([() => `parseFloat(${t()})`, () => `parseInt(${t()}${this.optional(n)})`])(),
        () => `((${this.any()} ${this.pick(OPERATORS)} ${this.any()}) as number)`,
      ],
    );
  };

  /** To nine digits, and within a few turns, where a last bit stays a last bit. */
  inexact = () => {
    const x = () => `(${this.number()}) % 20`;
    return `roughly(${this.pick<Choice>([
      () => `Math.${this.pick(INEXACT)}(${x()})`,
      () => `Math.${this.pick(["atan2", "pow"])}(${x()}, ${x()})`,
    ])()})`;
  };

  text = (): string => {
    const [n, t] = [this.number, this.text];
    return this.either(
      [() => this.pick(TEXTS), () => this.pick(TEXTS), () => this.pick(["word", "word", "blank"])],
      [
        () => `(${t()} + ${this.pick([n, t, this.any, this.truth])()})`,
        () => `(${this.pick([n, this.any])()} + ${t()})`,
        () => `\`\${${this.any()}}:\${${n()}}\``,
        () => `(word ${this.pick(["=", "+="])} ${t()}.substr(0, 6))`,
        () => `(words[${this.near()}] += ${this.pick([n, () => this.pick(TEXTS)])()})`,
        () => `(${this.truth()} ? ${t()} : ${t()})`,
        () => `(${t()} || ${t()})`,
        () => this.pick([() => `${t()}[${n()}]`, () => `${t()}.charAt(${n()})`])(),
        () => `${t()}.${this.pick(["substr", "slice"])}(${n()}${this.optional(n)})`,
        () => `${t()}.${this.pick(["trim", "toUpperCase", "toLowerCase"])}()`,
        () => `${t()}.${this.pick(["replace", "replaceAll"])}(${t()}, ${this.pick(TEXTS)})`,
        () => `${t()}.split(${t()}${this.optional(n)}).join("|")`,
        () => `${this.list()}.join(${this.pick([t, () => ""])()})`,
        () => this.pick([() => `(${n()}).toString()`, () => `convertToText(${this.any()})`])(),
        () => `String.fromCharCode(${this.pick(["65.9", "300", "-3", "228"])})`,
        () => `JSON.stringify(${this.any()})`,
        () => `Object.keys({ [${n()}]: 1, b: 2 }).join()`,
        () => `(typeof ${this.any()})`,
      ],
    );
  };

  truth = (): string => {
    const compared = (operand: Choice) => () =>
      `(same(${operand()}) ${this.pick(COMPARISONS)} same(${operand()}))`;
    return this.either(
      [() => `(x ${this.pick(COMPARISONS)} y)`, () => `(list[9] ${this.pick(COMPARISONS)} unset)`],
      [
        () => `(${this.variable()} ${this.pick(COMPARISONS)} ${this.number()})`,
        () => `(word ${this.pick(COMPARISONS)} ${this.text()})`,
        compared(this.any),
        compared(this.any),
        () => `!${this.any()}`,
        () => `(${this.truth()} ${this.pick(["&&", "||"])} ${this.truth()})`,
        // On its own, includes is 1 or 0 on the board. The editor warns of that.
        () => `!${this.text()}.includes(${this.text()}${this.optional(this.number)})`,
        () => this.pick([() => `isNaN(${this.number()})`, () => `${this.text()}.isEmpty()`])(),
        () => `${this.list()}.removeElement(${this.number()})`,
        () => `${this.list()}.${this.pick(["some", "every"])}(item => item > ${this.number()})`,
        () => `(${this.any()} instanceof ${this.pick(["Box", "Crate"])})`,
      ],
    );
  };

  list = (): string => {
    const [n, l] = [this.number, this.list];
    return this.either(
      [() => "list"],
      [
        () => `[same(${n()}), ${n()}, ${n()}]`,
        () => `${l()}.slice(${n()}${this.optional(n)})`,
        () => `${l()}.concat([${n()}])`,
        () => `${l()}.map((item, i) => item + i * ${n()})`,
        () => `${l()}.filter(item => ${this.truth()} || item > 1)`,
        () => `${l()}.sort(${this.pick(["", "(a, b) => a - b", "(a, b) => b % 2 - a % 2"])})`,
        () => `${l()}.fill(${n()}, ${n()}${this.optional(n)})`,
      ],
    );
  };

  any = (): string =>
    `(${this.either(
      [() => this.pick(["null", "undefined", "true", "false", "1", "0", "box", "point", "bump"])],
      [
        this.number,
        this.text,
        () => this.pick(TEXTS),
        this.truth,
        this.list,
        () => `new Crate(${this.number()})`,
        () => `JSON.parse(${JSON.stringify(this.pick(JSON_TEXTS))})`,
      ],
    )} as any)`;
}
