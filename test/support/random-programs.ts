// Random programs that print what they work out. They use every part of the language that has a
// block, in many layouts, with comments wherever one may stand.
import fc from "fast-check";
import type { DeviceKind } from "../../runtime/kernel/device-kind";

const NUMBERS = ["0", "1", "2", "7", "0x1F", "0b0101", "0XA", "-3"];
const NAMES = ["score", "größe", "点数", "x", "index", "$a", "_b", "item"];
const OPERATORS = ["+", "-", "*", "&", "|", "^"];
const TEXTS = ['"a"', "'it\\'s'", '"// no comment"', "`/* nor this */`", '"\\n\\\\"', '""'];

class Author {
  private variables = ["total"];
  private count = 0;
  private loops = 0;

  constructor(
    private readonly below: (limit: number) => number,
    private readonly hasText: boolean,
    private readonly semicolons: boolean,
  ) {}

  program() {
    const head = [
      `enum Mood { Calm,${this.gap()}Wild = 0b100, Lost }`,
      "let total = 0",
      "let mood = Mood.Calm",
      "const grid = [[1, 2], [3, 4]]",
      `const row = [${this.gap()}5,${this.gap()}6${this.gap()}]`,
      `function twice(n: number,${this.gap()}up: boolean): number {\nreturn up ? n * 2 : n\n}`,
    ];
    const tail = `function play() ${this.block(3)}`;
    return `${[...head, tail].join(`\n${this.notes()}`)}\n${this.notes()}`;
  }

  private pick<T>(...options: T[]) {
    return options[this.below(options.length)];
  }

  private any(...options: (() => string)[]) {
    return this.pick(...options)();
  }

  private comment() {
    const word = `note${this.count++}`;
    return this.pick(`// ${word}\n`, `/* ${word} */`, `//${word}\n`, `/**\n * ${word}\n */`);
  }

  /** What may stand between any two tokens. */
  private gap() {
    return this.below(12) === 0 ? ` ${this.comment()} ` : this.pick(" ", " ", " ", " ", "\n");
  }

  private notes() {
    return this.below(4) === 0 ? `${this.comment()}\n` : "";
  }

  private end() {
    return (this.semicolons ? ";" : "") + this.pick("", "", "", ` // tail${this.count++}`) + "\n";
  }

  private number(depth: number): string {
    const inner = () => this.number(depth - 1);
    if (depth <= 0) return this.pick(this.pick(...NUMBERS), this.pick(...this.variables));
    return this.any(
      inner,
      () => `${inner()}${this.gap()}${this.pick(...OPERATORS)}${this.gap()}${inner()}`,
      () => `(${this.gap()}${inner()}${this.gap()})`,
      () => `((${inner()}) ${this.pick("<<", ">>", "%")} 3)`,
      () => `${this.pick("-", "~")}(${inner()})`,
      () => `(${this.truth(depth - 1)} ?${this.gap()}${inner()} :${this.gap()}${inner()})`,
      () => `twice(${this.gap()}${inner()},${this.gap()}${this.truth(depth - 1)})`,
      () => `grid[(${inner()}) & 1][${this.pick(0, 1)}]`,
      () => `Math.min(${inner()}, row.length)`,
    );
  }

  private truth(depth: number): string {
    const inner = () => this.truth(depth - 1);
    const operator = this.pick("<", "<=", ">", ">=", "==", "!=", "===", "!==");
    if (depth <= 0) return `total + 0 ${operator} (${this.number(1)})`;
    return this.any(
      inner,
      () => `${inner()}${this.gap()}${this.pick("&&", "||")}${this.gap()}${inner()}`,
      () => `!(${inner()})`,
      () => `(${inner()})`,
    );
  }

  private printed() {
    const number = () => `(${this.number(1)})`;
    if (!this.hasText) return this.number(2);
    return this.any(
      () => this.number(2),
      () => `${this.pick(...TEXTS)} + ${number()} +${this.gap()}${number()}`,
      () => `${number()} + ${number()} + ${this.pick(...TEXTS)}`,
      () => `\`a\${${number()}}\\n\${${this.pick(...TEXTS)}}\\\`\``,
    );
  }

  private simple() {
    const changes = ["=", "+=", "-=", "|=", "&=", "^="];
    return this.any(
      () => `console.log(${this.printed()})`,
      () => `console.log(${this.printed()})`,
      () => `total ${this.pick(...changes)}${this.gap()}(${this.number(2)}) & 255`,
      () => this.pick("total++", "--total", "row[0]++", "row[1] *= -1"),
      () => `grid[1][0] = (${this.number(1)}) & 15`,
      () => `twice(${this.number(1)}, true)`,
      () =>
        this.loops > 0 ? `if (${this.truth(0)}) ${this.pick("break", "continue")}` : "total--",
    );
  }

  private scoped(write: () => string, ...names: string[]) {
    const outer = this.variables;
    this.variables = [...outer, ...names];
    const text = write();
    this.variables = outer;
    return text;
  }

  private fresh() {
    return this.pick(...NAMES) + this.count++;
  }

  private statements(depth: number) {
    const one = () => this.notes() + this.pick("", "", "\n") + this.statement(depth);
    return Array.from({ length: this.below(3) + depth }, one).join("") + this.notes();
  }

  private block(depth: number) {
    return `{${this.pick("\n", this.gap())}${this.scoped(() => this.statements(depth))}}`;
  }

  private body(depth: number) {
    if (this.below(4) > 0) return this.gap() + this.block(depth - 1) + this.gap();
    return `${this.gap()}console.log(${this.number(1)})${this.end()}`;
  }

  private loop(depth: number) {
    const i = this.fresh();
    const body = (...names: string[]) => this.scoped(() => this.body(depth), ...names);
    this.loops++;
    const text = this.any(
      () => `for (let ${i} = 0;${this.gap()}${i} < 2;${this.gap()}${i}++)${body()}`,
      () => `for (let ${i} = 1; ${i} <= 0x2; ++${i})${body(i)}`,
      () => `for (let ${i} = 4; ${i} > 0; ${i} -= 2)${body(i)}`,
      () => `for (let ${i} = 1, ${i}b = 0; ${i} != 4; ${i} *= 2, ${i}b++)${body(i, `${i}b`)}`,
      () => `for (${this.pick("let", "const")} ${i} of${this.gap()}row)${body(i)}`,
      () => `let ${i} = 0\nwhile (${i} < 2) {\n${i}++\n${this.block(depth - 1)}\n}`,
      () =>
        `let ${i} = 0\ndo {\n${i} += 1\n${this.block(depth - 1)}\n}${this.gap()}while (${i} < 2)`,
    );
    this.loops--;
    return text;
  }

  private cases(depth: number) {
    const labels = ["case 0:", "case Mood.Wild:", this.pick("case 0b1:", "default:")];
    const inside = () =>
      this.any(
        () => "",
        () => this.simple() + this.end(),
        () => `${this.simple()}${this.end()}break${this.end()}`,
        () => `${this.block(depth - 1)}\n${this.pick("", "break\n")}`,
      );
    const cases = labels.map((label) => this.notes() + label + this.gap() + inside());
    return `switch ((${this.number(1)}) & 5) {\n${cases.join("")}${this.notes()}}`;
  }

  private declaration() {
    const name = this.fresh();
    const head = `${this.pick("let", "const")} ${name}${this.pick("", ": number")}`;
    const text = `${head} =${this.gap()}(${this.number(2)}) & 63${this.end()}`;
    this.variables.push(name);
    return text;
  }

  private statement(depth: number): string {
    const simple = () => this.simple() + this.end();
    if (depth <= 0) return this.any(simple, simple, () => this.declaration());
    const branch = () => `if (${this.truth(1)})${this.body(depth)}`;
    return this.any(
      simple,
      () => this.declaration(),
      () => `${branch()}${this.pick("", `else ${branch()}`)}\n`,
      () => `${branch()}else${this.body(depth)}\n`,
      () => `${this.loop(depth)}\n`,
      () => `${this.cases(depth)}\n`,
    );
  }
}

export function randomPrograms(kind: DeviceKind) {
  return fc.gen().map((draw) => {
    const below = (limit: number) => draw(() => fc.noBias(fc.nat(limit - 1)));
    const text = new Author(below, kind.dialect !== "cpp", below(2) === 0).program();
    const start = kind.entryPoints
      ? "function setup() {\nplay()\n}\nfunction loop() {}\n"
      : "play()\n";
    return (text + start).replaceAll("\n", below(4) === 0 ? "\r\n" : "\n");
  });
}
