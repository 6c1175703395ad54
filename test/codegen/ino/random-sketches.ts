// Random sketches of all the C++ that the importer takes. Each print says its line and a value.
// None shifts too far, reads past a list's end or depends on the order of an operator's operands.
import { chooser } from "../cpp/random-programs";

const TYPES = ["byte", "int8_t", "int", "word", "unsigned int", "long", "unsigned long", "bool"];
/** Those that pointers and references are made of. */
const POINTED = ["byte", "int", "long"];
const LITERALS =
  "0 1 2 7 100 200 255 256 1000 32767 32768 60000 0x8000 0xFFFF 3U 60000U 5L 100000 9UL 0xFFFFFFFF 017 B101 true 'a' LIMIT GREEN_TEAM Meter::TOP HIGH sizeof(Spot) sizeof(Flags) sizeof(intList)".split(
    " ",
  );

const FIXED_TOP = `#define LIMIT 300
#define MIX(a, b) ((a) * 3 - (b))
#define SHOW(value) Serial.print(__LINE__); Serial.print(" "); Serial.println(+(value))
enum Team { RED_TEAM, GREEN_TEAM = 200 };
struct Spot { byte a; int b; long c; byte marks[2]; };
int ticks = 1;
int half(int n) { return n / 2; }
int next() { return ticks += 3; }
long mix(int a, byte b, long c = 4) { return a * 100L + b * 10 + c; }
int kind(int) { return 1; } int kind(long) { return 2; } int kind(byte) { return 3; }
int kind(unsigned int) { return 4; } int kind(unsigned long) { return 5; } int kind(bool) { return 6; }`;

interface Place {
  text: string;
  type: string;
  /** Volatile, or some bits: nothing can point at it. */
  isApart?: boolean;
  isConst?: boolean;
}

interface Routine {
  name: string;
  args: () => string;
}

class Sketcher {
  private readonly pick: <T>(items: readonly T[]) => T;
  private places: Place[] = [];
  private spots = ["spot"];
  private readonly routines: Routine[] = [];
  private names = 0;
  private isInLoop = false;

  constructor(seed: number) {
    this.pick = chooser(seed);
  }

  private one(...makers: (() => string)[]) {
    return this.pick(makers)();
  }

  private some(counts: number[], make: () => string) {
    return Array.from({ length: this.pick(counts) }, make);
  }

  private index(mask = 3) {
    return this.one(
      () => `${this.pick([0, 1, 2, 3]) & mask}`,
      () => `${this.pick(this.places).text} & ${mask}`,
    );
  }

  private spot() {
    return this.pick([...this.spots, `spots[${this.index(1)}]`]);
  }

  /** A place that a pointer to this type can point at. */
  private pointable(type: string): string {
    const named = this.places.filter(
      (each) => each.type === type && !each.isApart && !each.isConst,
    );
    const field = { byte: this.pick(["a", "marks[1]"]), int: "b", long: "c" }[type];
    return this.one(
      () => this.pick(named).text,
      () => this.pick(named).text,
      () => `${type}List[${this.index()}]`,
      () => `(${this.index()})[${type}List]`,
      () => `${this.spot()}.${field}`,
      () => (type === "int" ? `grid[${this.index(1)}][${this.index(1)}]` : `(*(${type}List + 2))`),
    );
  }

  private target() {
    const own = () => this.pick(this.places.filter(({ isConst }) => !isConst)).text;
    return this.one(own, own, () => this.pointable(this.pick(POINTED)));
  }

  private value(depth: number): string {
    const { pick } = this;
    if (depth <= 0)
      return this.one(
        () => pick(this.places).text,
        () => this.target(),
        () => pick(LITERALS),
      );
    const next = () => this.value(depth - pick([1, 1, 2]));
    const leaf = () => this.value(0);
    const operator = () =>
      pick(["+", "-", "*", "+", "-", "*", "&", "|", "^", "<", ">=", ">", "==", "&&", "||"]);
    return this.one(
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
      () => `${pick(["abs", "sq", "half", "lowByte", "highByte", "kind"])}(${next()})`,
      () => `constrain(${next()}, ${leaf()}, ${leaf()})`,
      () => `bitRead(${next()}, ${pick([0, 3, 7])})`,
      () => `((long)(${leaf()} ${pick(["* 0.25", "/ 3.0", "/ 8.0f + 1"])}))`,
      () =>
        pick([
          `meter.read(${leaf()})`,
          `((long)(part * 4) + ${leaf()})`,
          `round((int)${leaf()} / 4.0)`,
        ]),
    );
  }

  /** Whatever it declares is out of reach afterwards. */
  private scoped(make: () => string) {
    const { places, spots, isInLoop } = this;
    [this.places, this.spots] = [[...places], [...spots]];
    const text = make();
    Object.assign(this, { places, spots, isInLoop });
    return text;
  }

  private block(depth: number, ...places: Place[]) {
    return this.scoped(() => {
      this.places.push(...places);
      return `{\n${this.some([1, 2, 3], () => this.statement(depth - 1)).join("\n")}\n}`;
    });
  }

  private loopBody(depth: number, ...places: Place[]) {
    return this.scoped(() => ((this.isInLoop = true), this.block(depth, ...places)));
  }

  private declaration() {
    const { pick } = this;
    const [name, type] = [`n${this.names++}`, pick(POINTED)];
    const declares = (text: string, place: Place) => (this.places.push(place), text);
    const plain = pick(TYPES);
    return this.one(
      () => declares(`${plain} ${name} = ${this.value(1)};`, { text: name, type: plain }),
      () => declares(`${type} ${name} = ${this.value(1)};`, { text: name, type }),
      () => declares(`static ${type} ${name} = ${this.value(0)};`, { text: name, type }),
      () => declares(`auto ${name} = +${this.value(1)};`, { text: name, type: "auto" }),
      () => declares(`${type} &${name} = ${this.pointable(type)};`, { text: name, type }),
      () =>
        declares(`const ${type} &${name} = ${this.pointable(type)};`, {
          text: name,
          type,
          isConst: true,
        }),
      () => declares(`${type} *${name} = &${this.pointable(type)};`, { text: `(*${name})`, type }),
      () =>
        declares(
          `${type} *${name} = ${type}List + 1; ${pick([`${name}++`, `--${name}`, `${name} += ${this.index(1)}`])};`,
          {
            text: `${name}[1]`,
            type,
          },
        ),
      () => {
        const text = this.one(
          () => `Spot ${pick(["", "&"])}${name} = ${this.spot()};`,
          () => `Spot ${name} = {(byte)${this.value(0)}, 2};`,
        );
        this.spots.push(name);
        return text;
      },
    );
  }

  private change() {
    const { pick } = this;
    const target = this.target();
    const operator = pick(["=", "=", "+=", "-=", "*=", "&=", "|=", "^="]);
    const counter = this.pointable(pick(POINTED));
    return this.one(
      () => `${target} ${operator} ${this.value(2)}; SHOW(${target});`,
      () => `${target} ${operator} ${this.value(1)}; SHOW(${target});`,
      () => `${target} ${pick(["/= 3", "%= -5", ">>= 2", "<<= 9"])}; SHOW(${target});`,
      () => `SHOW(${pick([`${counter}++`, `--${counter}`, `${counter} += ${this.value(1)}`])});`,
      () =>
        `part = ${pick(["part / 2 +", "-part / 4 -"])} (int8_t)${this.value(1)}; SHOW((long)(part * 16));`,
      () => `${this.spot()} = ${this.spot()};`,
    );
  }

  private call() {
    const { pick } = this;
    const args = [pick(["ticks", "5", "next()"]), pick(["next()", "7"]), "next()"];
    const divided = () => pick(["v0", "v1", "v2", "v3", "v5", "v6"]);
    const [dividend, divisor] = [divided(), divided()];
    return this.one(
      () => `SHOW(mix(${(pick([true, false]) ? args : args.reverse()).join(", ")}));`,
      () => `meter.add(${this.value(1)}); SHOW(meter.total);`,
      () =>
        `${divisor} = ${pick([0, 0, 3])}; SHOW(${dividend} ${pick(["/", "/", "%"])} ${divisor});`,
      ...this.routines.map(
        ({ name, args }) =>
          () =>
            `SHOW(${name}(${args()}));`,
      ),
      ...this.routines.map(
        ({ name, args }) =>
          () =>
            `${name}(${args()}); SHOW(${this.target()});`,
      ),
    );
  }

  private control(depth: number) {
    const { pick } = this;
    const [name, type] = [`n${this.names++}`, pick(POINTED)];
    const counter = { text: name, type: "byte", isConst: true };
    const hidden = pick(POINTED);
    return this.one(
      () => `if (${this.value(1)}) ${this.block(depth)}`,
      () =>
        `if (${this.value(1)}) ${this.block(depth)} else if (${this.value(0)}) ${this.block(depth)}`,
      () => `for (byte ${name} = 0; ${name} < 2; ${name}++) ${this.loopBody(depth, counter)}`,
      () => `{ byte ${name} = 2; do ${this.loopBody(depth, counter)} while (--${name}); }`,
      () => {
        const form = pick([`${type} `, `${type} &`, `const ${type} &`, "auto ", "auto &"]);
        const each = { text: name, type, isConst: form.startsWith("const") };
        return `for (${form}${name} : ${type}List) ${this.loopBody(depth, each)}`;
      },
      () =>
        `for (${type} *${name} = ${type}List + 2; ${name} ${pick(["<", "!="])} ${type}List + 4; ++${name}) ${this.loopBody(depth, { text: `(*${name})`, type })}`,
      () =>
        `switch (${this.value(1)} & 3) { case 1: ${this.block(depth)} ${pick(["", "break;"])} default: ${this.block(depth)} break; case 2: ; }`,
      // A local that hides a global.
      () =>
        `{ SHOW(${hidden}0); ${hidden} ${hidden}0 = ${pick(LITERALS)}; ${this.block(depth)} SHOW(::${hidden}0); }`,
    );
  }

  private statement(depth: number): string {
    return this.one(
      () => `SHOW(${this.value(3)});`,
      () => `SHOW(${this.value(2)});`,
      () => this.change(),
      () => this.change(),
      () => this.declaration(),
      () => this.call(),
      () => (depth > 0 ? this.control(depth) : this.change()),
      () =>
        this.isInLoop
          ? `if (${this.value(0)} & 1) ${this.pick(["break", "continue"])};`
          : this.call(),
    );
  }

  private routine(name: string, space: string) {
    const { pick } = this;
    const args: (() => string)[] = [];
    const text = this.scoped(() => {
      const params = this.some([1, 2, 3], () => {
        const [own, type] = [`n${this.names++}`, pick(POINTED)];
        const takes = (form: string, arg: () => string, place?: Place) => {
          args.push(arg);
          if (place) this.places.push(place);
          else this.spots.push(form === "Spot *" ? `(*${own})` : own);
          return form + own;
        };
        const place = () => this.pointable(type);
        return this.one(
          () => takes(`${type} `, () => this.value(1), { text: own, type }),
          () => takes(`${type} &`, place, { text: own, type }),
          () => takes(`${type} *`, () => `&${place()}`, { text: `(*${own})`, type }),
          () =>
            takes(`${type} *`, () => `${type}List + (${this.index(1)})`, {
              text: `${own}[2]`,
              type,
            }),
          () =>
            takes(`const ${type} &`, () => this.one(place, () => `${this.value(0)} + 1`), {
              text: own,
              type,
              isConst: true,
            }),
          () => takes(pick(["Spot ", "Spot &"]), () => this.spot()),
          () => takes("Spot *", () => `&${this.spot()}`),
        );
      });
      const body = this.some([2, 3, 4], () => this.statement(1)).join("\n");
      return `${pick(TYPES)} ${name}(${params.join(", ")}) {\n${body}\nreturn ${this.value(1)};\n}`;
    });
    this.routines.push({
      name: space ? `${space}::${name}` : name,
      args: () => args.map((each) => each()).join(", "),
    });
    return space ? `namespace ${space} {\n${text}\n}` : text;
  }

  /** Bit fields, a union and a class, with random widths and types. */
  private records() {
    const { pick } = this;
    const bits = (name: string) =>
      `${pick(["byte", "int8_t", "int", "word", "long"])} ${name} : ${pick([1, 2, 3, 5])};`;
    for (const text of ["flags.one", "flags.two", "both.one", "both.two", "both.on", "both.all"])
      this.places.push({ text, type: "bits", isApart: true });
    this.places.push({ text: "meter.total", type: "field", isApart: true });
    const added = pick(TYPES);
    return `struct Flags { ${bits("one")} ${bits("two")} } flags = {1, 3};
union { struct { ${bits("one")} bool on : 1; ${bits("two")} }; ${pick(["word", "unsigned long", "byte"])} all; } both;
class Meter {
 public:
  static const int TOP = 90;
  ${pick(["", "Meter() : step(1) {}"])}
  Meter(int first) : step(first) {}
  void add(${added} by);
  long read(int by) const { return total + by; }
  ${pick(TYPES)} step;
  ${pick(TYPES.slice(0, -1))} total = step * 3;
} meter(${pick([2, 200, -70])});
void Meter::add(${added} by) { total += by + step; }`;
  }

  /** Some get their values from a function that reads those further down. */
  private globals() {
    const { pick } = this;
    const first = () =>
      pick([
        pick(LITERALS.slice(0, -1)),
        pick(LITERALS.slice(0, -1)),
        "early()",
        "ticks * 2",
        "next()",
      ]);
    const named = POINTED.flatMap((type) => [0, 1].map((i) => ({ text: `${type}${i}`, type })));
    const volatiles = TYPES.map((type, i) => ({ text: `v${i}`, type, isApart: true }));
    this.places.push(...named, ...volatiles);
    return [
      "long early();",
      ...volatiles.map(
        ({ text, type }) => `volatile ${type} ${text} = ${pick(LITERALS.slice(0, -1))};`,
      ),
      ...named.map(({ text, type }) => `${type} ${text} = ${first()};`),
      ...POINTED.map((type) => `${type} ${type}List[4] = {1, 20, (${type})300};`),
      "int grid[2][2] = {{1, 2}, {3, 4}};\nSpot spot = {1, 2, 3, {4, 5}}, spots[2];\nfloat part = 1.5;",
      `long early() { return ${this.some([2, 3], () => pick(named).text).join(" + ")} + intList[2] + 1; }`,
    ].join("\n");
  }

  sketch(statements: number) {
    return [
      FIXED_TOP,
      this.records(),
      this.globals(),
      this.routine("first", ""),
      this.routine("second", "tools"),
      this.routine("third", ""),
      "void setup() { Serial.begin(2000000);",
      ...POINTED.map((type) => `SHOW(${type}0); SHOW(${type}1);`),
      ...this.some([statements], () => this.statement(2)),
      'Serial.println("end"); }\nvoid loop() {}',
    ].join("\n");
  }
}

export function randomSketch(seed: number, statements = 25) {
  return new Sketcher(seed).sketch(statements);
}
