/** A name, the body of a function, and the lines that the V1's firmware prints for it. */
export const edges: [string, string, string[]][] = [
  [
    "writes a number with at most 15 digits, wherever it becomes text",
    `const n = 0.1 * one + 0.2, o: any = {}
    o[n] = 1 / 3
    console.log(n); console.log(\`\${23 * one / 3} \` + [3.1e-8, 1e21, 9.999999999999998].join(" "))
    console.log(JSON.stringify(o) + n.toString() + convertToText(n))`,
    ["0.3", "7.66666666666667 0.31e-7 1000000000000000000000 :", '{"0.3":0.33333333333333}0.30.3'],
  ],
  [
    "reads a number from a text",
    `console.log(["", "-", "3,5", ".5e1", "x", "1e999"].map(t => parseFloat(t) + "/" + parseInt(t)))
    console.log([parseFloat("0.7") == 0.7, JSON.parse("12"), JSON.parse("12 ")])`,
    ["0/NaN,0/0,3/3,5/NaN,NaN/NaN,NaN/1", "false,,12"],
  ],
  [
    "keeps a character in a byte, and has none past the end",
    `console.log(["ab".charCodeAt(2), "€".charCodeAt(0), String.fromCharCode(300), "ab"[1.9]])
    console.log(["ab".indexOf(""), "ab".replace("", "!"), "abcd".slice(0.5, 2), blank.length])`,
    ["NaN,172,,,b", "2,ab!,a,9"],
  ],
  [
    "cuts a place in a list to a whole number, and grows the list to reach it",
    `const l = [10, 9, 10]
    l[1.5] = l[NaN] + 1; l.insertAt(4, 1); l.insertAt(-1, 7); l[70000] = 7
    console.log(l.join("-") + " " + l.indexOf(10, 1) + " " + l.slice(0.5, 1.7).length)`,
    ["10-11-10--1 0 2"],
  ],
  [
    "rounds, raises and signs zero",
    `console.log([Math.round(0.49999999999999994 * one), (one * 1.1) ** 50 == 1.1 ** 50, +(5)])
    console.log([1 / (-one * (one - 1)), 1 / (-4 % (2 * one)), 1 / -(one - 1), one ** Infinity])`,
    ["1,false,-5", "Infinity,Infinity,Infinity,1"],
  ],
  [
    "misreads a NaN or a null that is written out where a whole number is needed",
    `console.log(["abcdefgh".charAt(NaN), "abcd".charAt(null), Math.idiv(NaN, one), -(NaN)])`,
    ["h,d,7,-7"],
  ],
  [
    "hands on what is not there when it divides by 1 or splits at nothing",
    `const none: number[] = []
    console.log("" + none[0] / one + " " + none[0] / 2 + " " + typeof blank.split()[0])`,
    ["undefined NaN undefined"],
  ],
  [
    "makes a function anew only if it captures something",
    `const plain = () => () => 1, holding = (n: number) => () => n
    console.log([plain() == plain(), holding(1) == holding(1)])`,
    ["true,false"],
  ],
  [
    "goes by types for + and by its own rules for ==",
    `const a: any = "1", b: any = "3,5", yes: any = true, l: any = [1], none: number[] = []
    const posing: number = a
    console.log([a + b, posing + 1, b == 3, a == yes, l == 1, none[0] <= none[1], "" + l + note])`,
    ["4,2,true,false,false,true,[Object][Function]"],
  ],
  [
    "first runs the parts of an expression that store or choose",
    `let x = 1, i = 0
    const l = [0, 0, 0]
    l[i] = ++i
    console.log([x + (x = 5), i + i++, l.join("")])
    console.log(note(1) + (one ? note(2) : 0) + [note(3)][0] + (note(4) || 0) + new Box(note(5)).n + " " + trail)`,
    ["10,3,010", "15 23451"],
  ],
  [
    "finds the place to write before the one to read, and a first case before its switch",
    `const l = [10, 20, 30]
    let at = 0
    const next = () => at++
    l[next()] += 1
    switch (note(1)) { case note(2): case note(3): }
    console.log(l.join() + " " + trail)`,
    ["21,20,30 213"],
  ],
  [
    "sets an inherited field up once for each constructor, and wraps only what is kept",
    `Box.made = 0
    console.log([new Crate().id, Box.made, small += 200, small])`,
    ["1,2,200,-56"],
  ],
  [
    "leaves a try before it returns, and throws again what no variable has caught",
    `function fail(): number { throw "late" }
    function guarded() { try { return fail() } catch (e) { return 0 } }
    try { guarded() } catch (e) { console.log(e) }
    try { try { throw 1 } catch { } try { } finally { } } catch (e) { console.log(e) }
    try { throw new Crate() } catch (e) { console.log("[" + trail + "]") }`,
    ["late", "1", "[]"],
  ],
];

const SHARED = `let one = 1, trail = "", blank: string, small: int8 = 0
function note(n: number) { trail += n; return n }
class Box { static made = 0; id = Box.made++; constructor(public n: number) {} }
class Crate extends Box { constructor() { super(0) } toString() { note(9); return "crate" } }`;

export function programOf(bodies: readonly string[]) {
  const parts = bodies.map(
    (body, i) => `function part${i}() {\n${body}\n}\ntrail = ""; part${i}()`,
  );
  return [SHARED, ...parts, 'console.log("end")'].join("\n");
}
