// Random programs for a micro:bit, short enough for the 20 kB of flash that a V1 has left.
import { Random } from "../../../runtime/kernel/random";
import { RandomExpressions } from "./random-expressions";

/** What they all use. Most of it leaves a mark in `trail`, which shows the order of things. */
const SHARED = `let trail = "", count = 0, g = 0, unset: number, blank: string, small: int8 = 0
function mark(what: string) { trail = trail.substr(-30) + what }
function show(value: any) { console.log(value); if (trail) console.log("~" + trail); trail = "" }
function next() { mark("n"); g++; return count++ % 4 }
function note(n: number) { mark("(" + n + ")"); return n }
function same<T>(value: T) { return value }
function mix(a: number, b: number, c = 2) { return a - b * c }
// The firmware may clear a thrown value away during a finally, whenever memory runs short.
const thrown: any[] = []
function kept(value: any) { if (thrown.length > 8) thrown.shift(); thrown.push(value); return value }
function risky(n: number) { if (n > 9) throw kept(n); return n }
function guarded(n: number) { try { return risky(n) + (n < 99 ? risky(n + 5) : 0) } catch (e) { return -e } }
function roughly(n: number) { return Math.abs(n) > 1000 ? Math.round(Math.log(Math.abs(n)) * 1e6) : Math.round(n * 1e6 + 0.123) }
class Box {
  static made = 0
  id = Box.made++
  constructor(public value: number) { mark("B") }
  get twice() { mark("g"); return this.value * 2 }
  set twice(n: number) { mark("s"); this.value = n / 2 }
  plus(n: number) { return this.value + n }
}
class Crate extends Box {
  constructor(n: number) { super(n + 1) }
  plus(n: number) { return super.plus(n) * ++this.value }
  toString() { mark("t"); return "crate " + this.value }
}
let box: Box = new Crate(2)
function pick() { mark("p"); return box }`;

const STATEMENTS = 12;
/** Of the statements together. */
const MOST_LETTERS = 2200;

class RandomProgram extends RandomExpressions {
  private nesting = 0;

  private shown = () =>
    `show(${this.pick([this.number, this.number, this.text, this.truth, this.list, this.any, this.inexact])()})`;

  private inner = () => {
    if (this.nesting >= 2) return this.shown();
    this.nesting++;
    const code = this.statement();
    this.nesting--;
    return code;
  };

  private statement = (): string => {
    const { number: n, inner, shown } = this;
    return this.pick([
      ...Array<typeof shown>(8).fill(shown),
      () => `${this.place()} ${this.pick(["=", "+=", "*=", "-="])} ${n()}`,
      () => `list[${this.near()}] = ${n()}`,
      () =>
        `list.${this.pick([() => `push(${n()})`, () => `unshift(${n()})`, () => "reverse()"])()}`,
      () => `list.insertAt(${this.near()}, ${n()})`,
      () => `list.splice(${n()}, ${this.near()} % 9)`,
      () => `[${this.place()}, ${this.place()}] = [${n()}, ${n()}]`,
      () => `serial.writeValue(${this.text()}, ${n()}); serial.writeNumbers(${this.list()})`,
      () =>
        `{ const bag: any = {}; bag[${n()}] = ${this.any()}; bag.a += ${this.any()}; show(bag) }`,
      () => `if (${this.truth()}) { ${inner()} } else { ${inner()} }`,
      () => `for (const item of ${this.list()}.slice(0, 3)) { x += item; ${inner()} }`,
      () =>
        `for (const letter of ("" + ${this.text()}).substr(0, 2)) { word = letter; ${inner()} }`,
      () => this.closures(),
      () => this.switchOver(this.pick([() => `same<number>(${n()})`, this.any])),
      () => this.tried(),
      () => this.tried(),
    ])();
  };

  private closures() {
    return `{ const all: (() => number)[] = []; for (let i = 0; i < 2; i++) { let own = ${this.number()}; all.push(() => i + own++ + ${this.number()}) } show(all.concat(all).map(f => f())) }`;
  }

  private switchOver(value: () => string) {
    const clause = (head: string) => `${head}: ${this.inner()}; ${this.pick(["break;", ""])}`;
    const test = () => `case ${this.pick([value, () => "next()", () => "g"])()}`;
    const clauses = [clause(test()), clause(test())];
    clauses.splice(this.random.between(0, 2), 0, clause("default"));
    return `switch (${value()}) { ${clauses.join(" ")} }`;
  }

  private tried() {
    const body = `${this.inner()}; if (${this.truth()}) throw kept(${this.any()})`;
    const caught = () => `${this.pick(["catch (e) { show(e);", "catch {"])} ${this.inner()} }`;
    const last = () => `finally { ${this.inner()} }`;
    return `try { ${body} } ${this.pick([caught, last, () => `${caught()} ${last()}`])()}`;
  }

  write() {
    const statements: string[] = [];
    for (let i = 0; i < STATEMENTS; i++) {
      const next = `try { console.log("#${i}"); ${this.statement()} } catch (e) { show(e) }`;
      if (statements.join("").length + next.length <= MOST_LETTERS) statements.push(next);
    }
    const body = `let x = 1, y = 2, word = "glow", list = [3, 1, 2], words = ["a"], point = { x: 4 }
const bump = (by = 1) => { mark("b"); return ${this.pick(["y += by", "g += by"])} }
${statements.join("\n")}
show([x, y, g, small, box.value, point.x, word, list.join(), words.join()])`;
    // Variables of the top level, locals and captured locals are each kept in their own way.
    return this.random.chance(0.3) ? body : `function main() {\n${body}\n}\nmain()`;
  }
}

export function randomProgram(seed: number) {
  const program = new RandomProgram(new Random(seed, "firmware")).write();
  return `${SHARED}\n${program}\nconsole.log("end")`;
}
