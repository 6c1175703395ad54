/** A name, a program, and the lines that it prints on a micro:bit. */
export const behaviours: [string, string, string[]][] = [
  [
    "shares a for loop's variable between closures, but not the body's",
    `const all: (() => number)[] = []
    for (let i = 0; i < 3; i++) { const own = i; all.push(() => i * 10 + own) }
    console.log(all.map(f => f()))`,
    ["30,31,32"],
  ],
  [
    "fills in defaults at the call, so that undefined stays",
    `function f(a = 3, b = true) { console.log(a + " " + b) }
    f(); f(undefined, false)`,
    ["3 true", "undefined false"],
  ],
  [
    "pauses inside constructors, accessors, methods and callbacks",
    `class Slow {
      v = 1
      constructor() { basic.pause(100) }
      get value() { basic.pause(100); return this.v }
      set value(v: number) { basic.pause(100); this.v = v }
    }
    interface Holder { value: number }
    const held: Holder = new Slow()
    held.value += 4;
    [1, 2].forEach(n => basic.pause(100))
    console.log(held.value + " at " + Math.idiv(input.runningTime(), 100))`,
    ["5 at 6"],
  ],
  [
    "calls the right method when only one of them pauses",
    `class A { constructor(public n: number) {} say() { return "a" + this.n } }
    class B extends A {
      extra = 7
      constructor() { super(2) }
      say() { basic.pause(1); return [1].map(x => super.say())[0] + this.extra }
    }
    for (const each of [new A(1), new B()]) console.log(each.say() + (each instanceof B))`,
    ["a1false", "a27true"],
  ],
  [
    "has namespaces, generics, statics and enums",
    `namespace A.B { export let n = 1; export function id<T>(x: T) { n++; return x } }
    enum E { X = 1 << 2, Y = X | 1, Z }
    class C { static count = E.Z; static get twice() { return C.count * 2 } }
    console.log(A.B.id("s") + A.B.n + C.twice)`,
    ["s212"],
  ],
  [
    "takes lists and objects apart",
    `function f({ a }: { a: number }) {
      let { b: { c } } = { b: { c: 2 } }
      let [x, y] = [3, 4];
      [x, y] = [y, x]
      console.log([a, c, x, y])
    }
    f({ a: 1 })`,
    ["1,2,4,3"],
  ],
  [
    "throws through pauses and finally, and keeps its depth",
    `function dive(n: number) { if (n > 0) dive(n - 1); basic.pause(1); throw "deep" }
    let caught = 0
    for (let i = 0; i < 30; i++) try { try { dive(50) } finally { caught++ } } catch (e) { caught++ }
    console.log(caught)`,
    ["60"],
  ],
  [
    "turns values into text as MakeCode does",
    `class P { toString() { return "p" } }
    console.log("" + [1, 2] + new P() + \`\${null}\` + "a"[5] + "é".toUpperCase())`,
    ["[Object]pnullé"],
  ],
  [
    "keeps keys in the order in which they came",
    `const o: any = { b: 1, 2: 2, ["k" + 1]: 3 }
    delete o.b
    console.log(Object.keys(o) .join() + JSON.stringify(JSON.parse('{"9": [null, "\\\\u0041"], "1": {}}')))`,
    ['2,k1{"9":[null,"A"],"1":{}}'],
  ],
  [
    "sorts by exchanges, as text unless told",
    `console.log([10, 9, null, 1].sort())
    console.log(["b1", "a1", "b2", "a2"].sort((x, y) => x.charCodeAt(0) - y.charCodeAt(0)))`,
    ["1,10,9,", "a1,a2,b2,b1"],
  ],
  [
    "compares a switch's cases with ==",
    `switch (1 as any) { case "1": console.log("text"); break; default: console.log("other") }`,
    ["text"],
  ],
  [
    "works out the index of += twice",
    `let i = 0
    const a = [1, 2]
    a[i++] += 5
    console.log(a.join() + " " + i)`,
    ["1,6 2"],
  ],
  [
    "wraps a sized variable of the top level",
    `let small: int8 = 100
    small += 100
    console.log(small)`,
    ["-56"],
  ],
  [
    "jumps by labels",
    `outer: for (let i = 0; i < 2; i++) for (;;) { console.log(i); continue outer }`,
    ["0", "1"],
  ],
  [
    "runs what MakeCode makes of Python",
    `const list = _py.range(5, 0, -2)
    console.log(_py.slice(list, null, null, -1).join() + _py.py_array_pop(list) + _py.stringSlice("glow", 1, 3))
    console.log(_py.py_string_rsplit(" a b  c", null, 1).join("|") + _py.py_string_zfill("-7", 4))
    try { _py.py_string_index("abc", "x") } catch (e) { console.log("" + e + colorHelpers.hsv(120, 100, 100)) }`,
    ["1,3,51lo", " a b|c-007", "ValueError65280"],
  ],
  [
    "recurses, within one slice and across many",
    `function fib(n: number): number { return n < 2 ? n : fib(n - 1) + fib(n - 2) }
    console.log([5, 20, 27].map(fib))`,
    ["5,6765,196418"],
  ],
  [
    "adds up a very long sum",
    `const one = 1\nconsole.log(${Array(40).fill("one").join(" + ")} + "!")`,
    ["40!"],
  ],
];
