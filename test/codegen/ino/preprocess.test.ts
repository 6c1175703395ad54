import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { describe, it } from "node:test";
import { chips } from "../../../codegen/devices/chips";
import { uno } from "../../../codegen/devices/panel/chips";
import type { Chip } from "../../../codegen/targets/chip";
import { JoinedText } from "../../../codegen/ino/joined-text";
import { counts } from "../../../codegen/ino/tokens";
import { sketchTokens } from "../../../codegen/ino/units";
import { deviceKind } from "../../../runtime/devices";
import { scratchFolder, tool, UNO_FLAGS, withAvr } from "../../support/avr";
import { run, serialOf } from "../../support/bench";
import { chooser } from "../cpp/random-programs";
import { open } from "./support";

function ours(text: string, chip: Chip = uno) {
  const kind = deviceKind(chip.id === "blinks" ? "blinks" : "panel");
  const tokens = sketchTokens([{ name: "a.ino", text }], new JoinedText("a.ino"), kind, chip);
  return tokens.filter(counts).map((token) => token.text);
}

/** With the flags that the Arduino IDE gives for an Uno. */
function gccs(text: string, ...flags: string[]) {
  fs.writeFileSync(path.join(scratchFolder(), "probe.cpp"), `${text}\n`);
  const board = ["-DARDUINO=10819", "-DARDUINO_AVR_UNO", "-DARDUINO_ARCH_AVR", "-std=gnu++11"];
  return tool("avr-g++", [...UNO_FLAGS, ...board, "-w", "-E", ...flags, "probe.cpp"]);
}

const holds = (condition: string, chip?: Chip) =>
  ours(`#if ${condition}\nyes\n#endif`, chip).length > 0;

function printed(sketch: string, board?: "uno" | "d1-mini") {
  const { source, device } = open(sketch, undefined, board);
  return serialOf(run(source, { device, for: 20 }));
}

describe("an #if", () => {
  it("is decided as avr-g++ does, for random conditions", withAvr, () => {
    const pick = chooser(7);
    const atoms =
      `0 1 2 7 0u 3U 63 64 0x8000000000000000 0xffffffffffffffff 9223372036854775807 010 0b11
      'a' '\\n' '\\377' true false nothing TWO F_CPU defined(TWO) defined~nothing IS_SET`.split(
        /\s+/,
      );
    const signs = "|| && | ^ & == != < <= > >= << >> + - * and or bitand bitor xor not_eq".split(
      " ",
    );
    const part = (depth: number): string =>
      depth === 0
        ? pick(atoms).replace("~", " ")
        : pick([
            () => `${part(depth - 1)} ${pick(signs)} ${part(depth - 1)}`,
            () => `(${part(depth - 1)} ${pick([...signs, ","])} ${part(depth - 1)})`,
            () => `${pick(["-", "~", "!", "+", "not", "compl"])} ${part(depth - 1)}`,
            () => `${part(depth - 1)} ? ${part(depth - 1)} : ${part(depth - 1)}`,
            () => `${part(depth - 1)} ${pick(["/", "%"])} ${pick(["3", "-2", "5u"])}`,
          ])();
    const conditions = Array.from(
      { length: 600 },
      () => `(${part(3)}) ${pick(["", "< 0", "& 1"])}`,
    );
    const probes = conditions.map((each, i) => `#if ${each}\nyes${i}\n#endif`);
    const text = ["#define TWO (1 + 1)", "#define IS_SET defined(TWO)", ...probes].join("\n");
    const [found, expected] = [ours(text), gccs(text, "-P").split(/\s+/)].map(
      (all) => new Set(all),
    );
    assert.ok(expected.size > 100);
    assert.deepEqual(
      conditions.filter((_, i) => found.has(`yes${i}`) !== expected.has(`yes${i}`)),
      [],
    );
  });

  it("knows each macro of the installed Uno core, by its value or by a refusal", withAvr, () => {
    const core = "#include <Arduino.h>";
    const ofBoard = gccs(core, "-dD")
      .split(/^# \d+ /m)
      .filter((part) => /^"(<command.line>|.*(arduino|iom328p)\b.*)"/.test(part));
    const all = new Set(gccs(core, "-dM").match(/(?<=^#define )\w+/gm));
    const names = (ofBoard.join("").match(/(?<=^#define )\w+/gm) ?? []).filter(
      (name) => all.has(name) && name !== "DECIMAL_DIG",
    );
    assert.ok(names.length > 1000);
    assert.deepEqual(
      ours(names.map((name) => `#ifndef ${name}\n"${name}"\n#endif`).join("\n")),
      [],
    );

    const filled = gccs([core, ...names.map((name) => `@"${name}" ${name}@`)].join("\n"), "-P");
    const values = [...filled.matchAll(/@"(\w+)"([^@]*)@/g)].map(([, name, value]) => ({
      name,
      value: value.replace(/\s+/g, " ").trim(),
    }));
    const whole = values.filter(
      ({ value }) => /\d/.test(value) && !/\.|\b[a-z_]|\b\d+F/i.test(value),
    );
    const probes = whole.map(({ name, value }) => `#if ${name} != (${value})\n"${name}"\n#endif`);
    assert.deepEqual(ours(probes.join("\n")), []);
    const unknown = values.filter(({ name, value }) => value !== name && /\b[a-z_]/i.test(value));
    for (const { name } of unknown) assert.throws(() => holds(name), /doesn't know it/, name);
  });

  const boards = {
    uno: `defined(__AVR_ATmega328P__) && F_CPU == 16000000 && LED_BUILTIN == 13 && PIN_A0 == 14
      && !defined(A0) && !defined(ESP8266) && defined(min) && !defined(INT_MAX) && B101 == 5`,
    "d1-mini": `ESP8266 && !defined(__AVR__) && F_CPU == 80000000 && LED_BUILTIN == 2 && HIGH
      && defined(ARDUINO_ESP8266_WEMOS_D1MINI) && !defined(D5) && !defined(min) && '\\377' > 0`,
    blinks: `__AVR__ && F_CPU == 8000000 && FACE_COUNT == 6 && defined(RED) && defined(COUNT_OF)
      && !defined(LED_BUILTIN) && !defined(ARDUINO_AVR_UNO) && INT_MAX == 32767`,
  };
  for (const [id, facts] of Object.entries(boards)) {
    it(`knows what is defined for the ${id}`, () => {
      const all = [...facts.split(/\s+&&\s+/), "ARDUINO >= 100", "__cplusplus >= 201103L"];
      assert.deepEqual(
        all.filter(
          (fact) =>
            !holds(
              fact,
              chips.find((chip) => chip.id === id),
            ),
        ),
        [],
      );
    });
  }

  it("knows a header's macros from its #include on, and which headers there are", () => {
    assert.deepEqual(ours("#include <limits.h>\n#if INT_MAX == 32767\nyes\n#endif"), ["yes"]);
    assert.ok(holds('__has_include(<math.h>) && !__has_include("secrets.h")'));
    assert.deepEqual(ours("#undef HIGH\n#ifndef HIGH\nyes\n#endif"), ["yes"]);
  });

  it("is refused where the compiler would stop, or the answer is not known", () => {
    assert.ok(holds("1 || 1 / 0") && holds("0 ? 1 / 0 : 1"));
    assert.throws(() => holds("1 / 0"), /divides by 0/);
    assert.throws(() => holds("1 ? 2"), /“:” is missing/);
    assert.throws(() => holds("defined"), /near “defined”/);
    assert.throws(() => holds("__GNUC__ > 6"), /defines “__GNUC__”, but Glowbench doesn't know/);
    assert.throws(() => holds("!".repeat(5000)), /nested too deeply/);
    assert.throws(() => ours("#if 1\n#else\n#else\n#endif"), { line: 3 });
  });
});

it("fills in macros as avr-g++ does", withAvr, () => {
  const text = String.raw`#define SAY(x) #x
#define LOG(first, ...) call(first, ##__VA_ARGS__)
#define REST(args...) call(args)
#define GLUE(a, b) start a ## b
SAY(a  + b) SAY("q" -1) LOG(1) LOG(1, 2, 3) REST(4, 5) GLUE(, x) GLUE(y, ) GLUE(p, q) __LINE__`;
  assert.deepEqual(ours(text), ours(gccs(text, "-P")));
});

it("reads digit separators, signs that are spelt otherwise, and raw texts", () => {
  const sketch = String.raw`%:define BIG 1'000
    void setup() <% int a<:2:> = {0xF'F bitand 6, compl 0 bitor 1};
      a[0] or_eq 9; a[0] and_eq 0b1'101; a[0] xor_eq 1;
      Serial.println(BIG + a[0]); Serial.println(not a[1] or (1 xor 1) not_eq 0 and true);
      Serial.println(R"x(a\n)")x"); Serial.println('1' - 1'0); %>`;
  assert.deepEqual(printed(sketch), ["1012", "0", String.raw`a\n)"`, "39"]);
  assert.throws(() => open('const char *a = R"(\n\n)";\nvoid setup() { asm(""); }'), { line: 4 });
});

describe("a sketch's board", () => {
  const setup = (code: string) =>
    `void setup() { int ms = 60 * 1000; Serial.println(ms);\n${code}\n}`;
  const reading = (code: string, board?: "uno" | "d1-mini") => {
    const opened = open(setup(code), undefined, board);
    return [opened.board, !!opened.isBoardGuessed];
  };

  it("gives int its width, and the core's numbers their values", () => {
    const sketch = setup("Serial.println(F_CPU / 1000000);");
    assert.deepEqual(printed(sketch), ["-5536", "16"]);
    assert.deepEqual(printed(sketch, "d1-mini"), ["60000", "80"]);
  });

  it("is the user's to say, unless the sketch can only be for one", () => {
    const portable = "#ifdef ESP8266\npinMode(D5, OUTPUT);\n#endif";
    assert.deepEqual(reading(""), ["uno", true]);
    assert.deepEqual(reading(portable), ["d1-mini", true]);
    assert.deepEqual(reading(portable, "uno"), ["uno", false]);
    assert.deepEqual(reading("pinMode(D5, OUTPUT);", "uno"), ["d1-mini", false]);
    assert.deepEqual(reading("int D5 = 1;", "uno"), ["uno", false]);
  });

  it("has its own LED_BUILTIN, which a guarded #define leaves alone", () => {
    const guard = "#ifndef LED_BUILTIN\n#define LED_BUILTIN 2\n#endif\n";
    for (const head of [guard, `${guard}#include <Arduino.h>\n`]) {
      const { source } = open(`${head}void setup() { pinMode(LED_BUILTIN, OUTPUT); }`);
      assert.match(source, /^function setup\(\) \{\s+pinMode\(LED_BUILTIN, OUTPUT\)/);
    }
  });
});
