// The preprocessor. Every line keeps its number, and a macro that only names a value keeps its name.
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import type { Chip } from "../cpp/chips";
import { isPureCall } from "../cpp/effects";
import { holds } from "./conditions";
import { Macros, readMacro, type Macro } from "./macros";
import { refuse } from "./refusals";
import { closers, counts, tokenise, type Token } from "./tokens";

/** The headers whose useful parts the bench has. */
const HEADERS =
  /^(Arduino|blinklib|Serial|gamestat|FastLED|math|std(int|bool|lib|def)|inttypes|limits|string|(avr\/)?pgmspace)\.h$/i;

const EVERYWHERE = `ARDUINO 10819
PROGMEM
F(text) text
pgm_read_byte(at) (uint8_t)*(at)
pgm_read_byte_near(at) (uint8_t)*(at)
pgm_read_word(at) (uint16_t)*(at)
pgm_read_word_near(at) (uint16_t)*(at)
bitSet(value, n) ((value) |= 1UL << (n))
bitClear(value, n) ((value) &= ~(1UL << (n)))
bitToggle(value, n) ((value) ^= 1UL << (n))
bitWrite(value, n, on) ((on) ? bitSet(value, n) : bitClear(value, n))
_BV(n) (1 << (n))
radians(angle) ((angle) * 0.017453292519943295)
degrees(angle) ((angle) * 57.29577951308232)
EVERY_N_MILLISECONDS(period) if (__every(period))
EVERY_N_MILLIS(period) if (__every(period))
EVERY_N_SECONDS(period) if (__every((period) * 1000UL))
M_PI 3.141592653589793
UINT8_MAX 255
INT16_MAX 32767
UINT16_MAX 65535U
INT32_MAX 2147483647L
LONG_MAX 2147483647L
UINT32_MAX 4294967295UL
ULONG_MAX 4294967295UL`;

const ON_PANEL = `PI 3.141592653589793
HALF_PI 1.5707963267948966
TWO_PI 6.283185307179586`;

const ON_AVR = "__AVR__ 1\nARDUINO_ARCH_AVR 1\nINT_MAX 32767\nUINT_MAX 65535U";

const PREDEFINED: Readonly<Record<Chip["id"], string>> = {
  blinks: `${ON_AVR}\nFOREACH_FACE(face) for (uint8_t face : FACES)`,
  uno: `${ON_AVR}\n${ON_PANEL}\nARDUINO_AVR_UNO 1`,
  "d1-mini": `${ON_PANEL}\nESP8266 1\nARDUINO_ARCH_ESP8266 1\nINT_MAX 2147483647\nUINT_MAX 4294967295U`,
};

interface Branch {
  readonly at: Token;
  isOn: boolean;
  /** Whether a branch of this `#if` has been taken, or none may be. */
  isDone: boolean;
}

class Preprocessor {
  private readonly macros: Macros = new Macros();
  private readonly branches: Branch[] = [];
  private readonly output: Token[] = [];
  /** How often each name is defined or undefined. */
  private readonly mentions: Map<string, number> = new Map();
  private readonly constants: Set<string>;
  private code: Token[] = [];
  private depth: number = 0;
  private isBetweenDeclarations: boolean = true;

  constructor(kind: DeviceKind, chip: Chip) {
    const fixed = kind.api.filter((api) => api.kind === "constant" || isPureCall(api.name));
    this.constants = new Set(["true", "false", ...fixed.map(({ name }) => name)]);
    for (const line of `${EVERYWHERE}\n${PREDEFINED[chip.id]}`.split("\n")) {
      const tokens = tokenise(line);
      this.macros.set(...readMacro(tokens, tokens[0]));
    }
  }

  run(tokens: readonly Token[]): Token[] {
    const lines: Token[][] = [[]];
    for (const token of tokens) {
      lines.at(-1)!.push(token);
      if (token.kind === "newline") lines.push([]);
    }
    for (const [hash, word, name] of lines.map((line) => line.filter(counts))) {
      const defines = hash?.text === "#" && name && ["define", "undef"].includes(word.text);
      if (defines) this.mentions.set(name.text, (this.mentions.get(name.text) ?? 0) + 1);
    }
    for (const line of lines) this.read(line);
    if (this.branches.length > 0) refuse(this.branches[0].at, "missing", "#endif");
    this.flush();
    return this.output;
  }

  private get isOn(): boolean {
    return this.branches.at(-1)?.isOn ?? true;
  }

  private read(line: readonly Token[]): void {
    const [hash, word] = line.filter(counts);
    const isDirective = hash?.text === "#";
    if (isDirective) this.flush();
    if (isDirective && word) this.obey(word, line.slice(line.indexOf(word) + 1));
    for (const token of line) {
      if (this.isOn && !(isDirective && counts(token))) this.code.push(token);
      else this.code.push({ ...token, kind: "newline", text: token.text.replace(/[^\n]/g, "") });
    }
  }

  private flush(): void {
    for (const token of this.macros.expand(this.code)) {
      this.output.push(token);
      if (!counts(token)) continue;
      this.depth +=
        Number(token.text === "{" || token.text === "(") -
        Number(token.text === "}" || token.text === ")");
      this.isBetweenDeclarations = this.depth === 0 && (token.text === ";" || token.text === "}");
    }
    this.code = [];
  }

  private obey(word: Token, rest: readonly Token[]): void {
    const name = rest.find(counts)?.text ?? "";
    const test = (): boolean =>
      word.text.endsWith("def")
        ? this.macros.has(name) === (word.text === "ifdef")
        : holds(rest, word, this.macros);
    if (["if", "ifdef", "ifndef"].includes(word.text)) {
      const isOn = this.isOn && test();
      this.branches.push({ at: word, isOn, isDone: isOn || !this.isOn });
    } else if (["elif", "else", "endif"].includes(word.text)) {
      const branch = this.branches.at(-1) ?? refuse(word, "missing", "#if");
      branch.isOn = word.text !== "endif" && !branch.isDone && (word.text === "else" || test());
      branch.isDone ||= branch.isOn;
      if (word.text === "endif") this.branches.pop();
    } else if (this.isOn) this.act(word, name, rest);
  }

  private act(word: Token, name: string, rest: readonly Token[]): void {
    const written = rest.filter(counts).map(({ text }) => text);
    if (word.text === "define") this.define(word, ...readMacro(rest, word));
    else if (word.text === "undef") this.macros.delete(name);
    else if (word.text === "include") {
      const header = written.join("").slice(1, -1);
      if (!HEADERS.test(header)) refuse(word, "library", header);
    } else if (word.text === "error") refuse(word, "error", written.join(" "));
    else if (word.text !== "pragma" && word.text !== "warning")
      refuse(word, "construct", `#${word.text}`);
  }

  private define(at: Token, name: string, macro: Macro): void {
    const isKept =
      this.isBetweenDeclarations &&
      this.mentions.get(name) === 1 &&
      !this.constants.has(name) &&
      this.isValue(macro);
    this.macros.set(name, { ...macro, isKept });
    if (!isKept) return;
    this.constants.add(name);
    const declaration = [...tokenise(`const auto ${name} =`), ...macro.body, ...tokenise(";")];
    for (const token of declaration) this.code.push({ ...token, line: at.line });
  }

  /** `5 * 1000` is not: without brackets, what it means depends on what stands beside it. */
  private isValue({ params, body }: Macro): boolean {
    const isFixed = ({ kind, text }: Token): boolean =>
      kind === "name"
        ? this.constants.has(text) || /^B[01]{1,8}$/.test(text)
        : !/^["{}[\];#]/.test(text);
    if (params || body.length === 0 || !body.every(isFixed)) return false;
    const core = ["-", "~"].includes(body[0].text) ? body.slice(1) : body;
    if (core.length === 1) return core[0].kind !== "sign" && !isPureCall(core[0].text);
    const open = core[0]?.kind === "name" ? 1 : 0;
    return (
      closers(core).get(open) === core.length - 1 &&
      (open === 1 || !core.some(({ text }) => text === ","))
    );
  }
}

export function preprocess(tokens: readonly Token[], kind: DeviceKind, chip: Chip): Token[] {
  return new Preprocessor(kind, chip).run(tokens);
}
