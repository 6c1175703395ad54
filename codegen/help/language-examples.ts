// Examples for the language's own blocks and calls, put together for any kind of device.
import { braced, countTo, ifElse, ifThen, repeat, withHandler } from "../targets/example-book";
import type { Lines, Stage, Written } from "../targets/example-book";
import type { Subject } from "./subject";

const LIST = "let list = [4, 7, 9]";
const COUNT = "let count = 0";
const SCORE = "let score = 0";
const WORD = 'let word = "banana"';

function flow({ onStart, onPress, forever, showNumber, yes, no, isHeld }: Stage): Written {
  const cases = [
    ["case 1:", yes, "break"],
    ["case 2:", no, "break"],
    ["default:", showNumber("count"), "break"],
  ].map((lines) => lines.join("\n    "));
  return {
    on_start: ["let score = 3", onStart(showNumber("score"))],
    repeat: [onPress(repeat(3, yes, no))],
    while: [
      onPress("let count = 3", braced("while (count > 0)", showNumber("count"), "count -= 1")),
    ],
    do_while: [
      onPress(COUNT, `${braced("do", "count += 1", showNumber("count"))} while (count < 3)`),
    ],
    for_range: [onPress(countTo("index", 4, showNumber("index")))],
    "for_each list": [LIST, onPress(braced("for (const item of list)", showNumber("item")))],
    for_steps: [onPress(braced("for (let step = 1; step < 9; step *= 2)", showNumber("step")))],
    break: [onPress(countTo("index", 9, showNumber("index"), ifThen("index == 2", "break")))],
    continue: [onPress(countTo("index", 4, ifThen("index == 2", "continue"), showNumber("index")))],
    if: [COUNT, onPress("count += 1", showNumber("count"), ifThen("count == 3", yes))],
    "if:extra": [forever(ifElse(isHeld, yes, no))],
    "switch switch_case switch_default": [
      COUNT,
      onPress("count += 1", braced("switch (count)", ...cases)),
    ],
    group: [onPress(braced("", "let score = 7", showNumber("score")).trimStart())],
    comment: [onPress("// 3, 2, 1…", ...["3", "2", "1"].map(showNumber))],
    code_expression: [COUNT, onPress(showNumber("++count"))],
  };
}

function values(stage: Stage, operator: string | undefined): Written {
  const { onPress, forever, showNumber, yes, no, isHeld } = stage;
  const shown = (value: string): Lines => [onPress(showNumber(value))];
  return {
    number: shown("7"),
    arithmetic: shown(operator === "%" ? "7 % 3" : `6 ${operator ?? "+"} 2`),
    negate: ["let score = 5", onPress("score = -score", showNumber("score"))],
    positive: ["let score = 5", ...shown("+score")],
    bitwise: shown(`6 ${operator ?? "&"} 2`),
    bit_not: shown("~5"),
    compare: [
      COUNT,
      onPress("count += 1", showNumber("count"), ifElse(`count ${operator ?? "=="} 2`, yes, no)),
    ],
    logic: [
      COUNT,
      onPress(
        "count += 1",
        showNumber("count"),
        ifElse(operator === "||" ? "count == 1 || count == 3" : "count > 1 && count < 4", yes, no),
      ),
    ],
    not: [forever(ifElse(`!${isHeld}`, yes, no))],
    "boolean variable_get:boolean variable_set:boolean": [
      "let ready = false",
      onPress("ready = !ready", ifElse("ready", yes, no)),
    ],
    nothing: [
      "let list: number[] = null",
      onPress(ifElse("list == null", no, yes), "list = [4, 7, 9]"),
    ],
    choose: [COUNT, onPress("count += 1", showNumber("count < 3 ? 0 : 9"))],
    cast: ["let score = 7", ...shown("score as number")],
    "Math.min Math.max": [onPress(showNumber("Math.min(3, 8)"), showNumber("Math.max(3, 8)"))],
    "Math.abs": shown("Math.abs(-7)"),
    "Math.sign": shown("Math.sign(-7)"),
    "Math.imul": shown("Math.imul(2, 3)"),
    "Math.constrain": [COUNT, onPress("count += 1", showNumber("Math.constrain(count, 0, 3)"))],
    "Math.map": shown("Math.map(50, 0, 100, 0, 8)"),
    "Math.roundWithPrecision": shown("Math.roundWithPrecision(3.14159, 2)"),
    randint: shown("randint(1, 6)"),
    ...Object.fromEntries(
      ["round", "floor", "ceil", "trunc"].map((how) => [`Math.${how}`, shown(`Math.${how}(2.7)`)]),
    ),
  };
}

function names(stage: Stage, operator: string | undefined): Written {
  const { onPress, showNumber, yes, no } = stage;
  const double = braced("function twice(value: number)", "return value * 2");
  const fields = ["score: number", braced("constructor()", "this.score = 7")];
  const player = braced("class Player", ...fields, braced("win()", "this.score += 1"));
  return {
    variable_declare: [onPress("let score = 3", "score += 1", showNumber("score"))],
    "variable_get variable_change": [SCORE, onPress("score += 1", showNumber("score"))],
    variable_set: [
      SCORE,
      onPress("score = 3", showNumber("score"), "score = 8", showNumber("score")),
    ],
    update: ["let score = 8", onPress(`score ${operator ?? "-="} 2`, showNumber("score"))],
    "function_define function_call": [
      onPress("countDown()", yes),
      braced("function countDown()", ...["3", "2", "1"].map(showNumber)),
    ],
    "return:extra function_call:value": [onPress(showNumber("twice(4)")), double],
    return: [
      COUNT,
      onPress("countUp()", showNumber("count")),
      braced("function countUp()", ifThen("count == 3", "return"), "count += 1"),
    ],
    "function_value value_call": [
      `${braced("let list = [function ()", yes)}]`,
      onPress("list[0]()"),
    ],
    "object_new object_call code_statement": [
      player,
      "let player = new Player()",
      onPress("player.win()", showNumber("player.score")),
    ],
    "enum_define enum_member enum_value": [
      braced("enum State", "Waiting,", "Playing"),
      "let state = State.Waiting",
      onPress(ifElse("state == State.Playing", yes, no), "state = State.Playing"),
    ],
  };
}

function lists({ onPress, showNumber }: Stage): Written {
  const all = braced("for (const item of list)", showNumber("item"));
  const changed = (statement: string): Lines => [LIST, onPress(statement, all)];
  const taken = (value: string): Lines => [
    LIST,
    onPress(ifThen("list.length > 0", showNumber(value))),
  ];
  const asked = (method: string, params: string, result: string): string =>
    withHandler(`list.${method}(`, params, `return ${result}`);
  return {
    list_get: [LIST, onPress(showNumber("list[0]"), showNumber("list[2]"))],
    list_set: changed("list[1] = 0"),
    "Array.push Array.length": [LIST, onPress("list.push(1)", showNumber("list.length"))],
    "Array.pop": taken("list.pop()"),
    "Array.shift": taken("list.shift()"),
    "Array.removeAt": taken("list.removeAt(0)"),
    "Array.indexOf": [LIST, onPress(showNumber("list.indexOf(9)"))],
    "Array.insertAt": changed("list.insertAt(1, 5)"),
    "Array.removeElement": changed("list.removeElement(7)"),
    "Array.concat": changed("list = list.concat([1, 2])"),
    "Array.slice": changed("list = list.slice(0, 2)"),
    "Array.forEach": [LIST, onPress(withHandler("list.forEach(", "item", showNumber("item")))],
    "Array.map": changed(`list = ${asked("map", "item", "item - 1")}`),
    "Array.filter": changed(`list = ${asked("filter", "item", "item > 5")}`),
    "Array.sort": changed(asked("sort", "a, b", "b - a")),
    "Array.find": [LIST, onPress(showNumber(asked("find", "item", "item > 5")))],
    "Array.some": [LIST, onPress(ifThen(asked("some", "item", "item > 5"), all))],
    "Array.every": [LIST, onPress(ifThen(asked("every", "item", "item > 1"), all))],
    "Array.reduce": [
      LIST,
      onPress(showNumber(`${braced("list.reduce(function (a, b)", "return a + b")}, 0)`)),
    ],
    "object object_get object_set": [
      "let player = { score: 0, lives: 3 }",
      onPress("player.score = 5", showNumber("player.score"), showNumber("player.lives")),
    ],
  };
}

function texts({ onPress, showText, showNumber }: Stage): Written {
  if (!showText) return { text: [onPress(showNumber('"Hi!"'))] };
  return {
    text: [onPress(showText('"Hi!"'))],
    "variable_get:string variable_set:string": [
      'let word = "Hi"',
      onPress(showText("word"), 'word = "OK"'),
    ],
    text_join: [SCORE, onPress("score += 1", showText('"#" + score'))],
    text_template: [SCORE, onPress("score += 1", showText("`#${score}!`"))],
    "String.split": ['let list = "A,B,C".split(",")', onPress(showText("list[1]"))],
    "String.trim": [onPress(showText('"   Hi   ".trim()'))],
    "String.toLowerCase": [onPress(showText('"HI".toLowerCase()'))],
    "String.compare": [WORD, onPress(showNumber('word.compare("apple")'))],
  };
}

/** The signals package shows nothing by itself, and takes several calls to do anything. */
function signals({ onPress, yes, no }: Stage): Written {
  const wired = [
    'let thing = new signals.Owner("ball")',
    'let signal = thing.signal("hit")',
    `let slot = ${withHandler('thing.slot("flash", ', "data", yes)}`,
    "signal.connect(slot)",
  ];
  const cutBy = (cut: string): Lines => [...wired, onPress(no, "signal.emit()", cut)];
  return {
    "signals.Owner signals.Owner.signal signals.Owner.slot signals.Signal.emit signals.Signal.connect":
      [...wired, onPress("signal.emit()")],
    "signals.Signal.disconnect": cutBy("signal.disconnect(slot)"),
    "signals.Owner.destroy": cutBy("thing.destroy()"),
    "signals.remote": [
      ...wired.slice(0, -1),
      'signal.connect(signals.remote("ball", "flash"))',
      onPress("signal.emit()"),
    ],
  };
}

export function languageExamples(stage: Stage, { fields }: Subject): Written {
  return {
    ...flow(stage),
    ...values(stage, fields?.OP),
    ...names(stage, fields?.OP),
    ...lists(stage),
    ...texts(stage),
    ...signals(stage),
  };
}
