// The preprocessor, for one of the units that C++ compiles apart. A macro that only names a value
// keeps its name.
import { limits } from "../../runtime/limits";
import type { Chip } from "../targets/chip";
import { holds } from "./conditions";
import { Core, isCoreHeader } from "./core";
import { ENDLESS_INCLUDES, missingFile, outsideFolder, refuseWith } from "./file-refusals";
import type { JoinedText } from "./joined-text";
import type { Unit } from "./link-units";
import { Macros, readMacro, spelling, type Macro, type Surroundings } from "./macros";
import { Outline } from "./outline";
import { refuse } from "./refusals";
import { folded, placesFor, type SketchFile } from "./sketch-files";
import { blanked, closers, counts, tokenise, type Token } from "./tokens";

/** What the units of one sketch share. */
export interface Build {
  readonly chip: Chip;
  /** By their folded names. */
  readonly files: ReadonlyMap<string, readonly SketchFile[]>;
  readonly joined: JoinedText;
  /** The names that the translation knows itself, and those of them that have a fixed value. */
  readonly builtIn: ReadonlySet<string>;
  readonly fixed: ReadonlySet<string>;
  /** Those of the fixed ones that are calls. */
  readonly calculations: ReadonlySet<string>;
  /** The macros that a unit defines twice or undefines, as far as that is known. */
  readonly changing: Set<string>;
  /** How many more tokens may be read. */
  budget: number;
}

interface Branch {
  readonly at: Token;
  isOn: boolean;
  /** Whether a branch of this `#if` has been taken, or none may be. */
  isDone: boolean;
  hasElse?: boolean;
}

interface OpenFile {
  readonly file: SketchFile;
  readonly branches: Branch[];
}

export class Preprocessor implements Surroundings {
  private readonly core: Core;
  private readonly macros: Macros;
  private readonly open: OpenFile[] = [];
  private readonly readOnce: Set<SketchFile> = new Set();
  private readonly outline: Outline = new Outline();
  private readonly output: Token[] = [];
  private readonly constants: Set<string>;
  private code: Token[] = [];
  private counter: number = 0;

  /** `files` are read one after the other, as the tabs of a sketch are. */
  constructor(
    private readonly build: Build,
    private readonly files: readonly SketchFile[],
  ) {
    this.core = new Core(build.chip, /\.c$/.test(files[0].name) ? "c" : "c++", build.builtIn);
    this.macros = new Macros(this.core, this);
    this.constants = new Set(build.fixed);
  }

  run(addedHeader?: string): Unit {
    if (addedHeader) this.core.include(addedHeader);
    for (const file of this.files) this.readFile(file);
    this.flush();
    this.build.budget -= this.macros.spent;
    return { file: this.files[0].name, tokens: this.output, outline: this.outline };
  }

  valueAt({ text, line }: Token): string | undefined {
    if (text === "__COUNTER__") return String(this.counter++);
    if (text === "__LINE__") return String(this.build.joined.originOf(line).line);
    return text === "__FILE__" ? JSON.stringify(this.build.joined.originOf(line).file) : undefined;
  }

  canInclude(header: string): boolean {
    return !!this.fileFor(header) || isCoreHeader(header.slice(1, -1));
  }

  private get current(): OpenFile {
    return this.open.at(-1)!;
  }

  private get isOn(): boolean {
    return this.current.branches.at(-1)?.isOn ?? true;
  }

  private readFile(file: SketchFile): void {
    this.open.push({ file, branches: [] });
    for (const written of this.build.joined.linesOf(file)) {
      const isDirective = written.find(counts)?.text === "#";
      this.build.budget -= isDirective || this.isOn ? written.length : 1;
      if (!isDirective && !this.isOn) continue;
      const line = this.build.joined.append(file, written);
      if (this.build.budget < 0) refuse(line[0], "size");
      if (isDirective) this.readDirective(line);
      else for (const token of line) this.code.push(token);
    }
    const [unclosed] = this.open.pop()!.branches;
    if (unclosed) refuse(unclosed.at, "missing", "#endif");
  }

  private readDirective(line: readonly Token[]): void {
    const [, word, ...rest] = line.filter(counts);
    this.flush();
    const isInclude = this.isOn && word?.text === "include";
    if (word && !isInclude) this.obey(word, line.slice(line.indexOf(word) + 1));
    for (const token of line) this.code.push(this.isOn && !counts(token) ? token : blanked(token));
    if (isInclude) this.include(word, rest);
  }

  private flush(): void {
    for (const token of this.macros.expand(this.code)) {
      this.output.push(token);
      this.outline.add(token);
    }
    this.code = [];
  }

  private obey(word: Token, rest: readonly Token[]): void {
    const { branches } = this.current;
    if (["if", "ifdef", "ifndef"].includes(word.text)) {
      const isOn = this.isOn && this.test(word, rest);
      branches.push({ at: word, isOn, isDone: isOn || !this.isOn });
    } else if (word.text === "endif") {
      if (!branches.pop()) refuse(word, "missing", "#if");
    } else if (word.text === "elif" || word.text === "else") {
      const branch = branches.at(-1) ?? refuse(word, "missing", "#if");
      if (branch.hasElse) refuse(word, "missing", "#endif");
      branch.hasElse = word.text === "else";
      branch.isOn = !branch.isDone && (branch.hasElse || this.test(word, rest));
      branch.isDone ||= branch.isOn;
    } else if (this.isOn) this.act(word, rest);
  }

  private test(word: Token, rest: readonly Token[]): boolean {
    const written = rest.filter(counts);
    if (!word.text.endsWith("def"))
      return holds(this.macros.expand(written, true), word, this.core.has("__CHAR_UNSIGNED__"));
    if (written[0]?.kind !== "name") refuse(word, "syntax", `#${word.text}`);
    return this.macros.has(written[0].text) === (word.text === "ifdef");
  }

  private act(word: Token, rest: readonly Token[]): void {
    const name = rest.find(counts)?.text ?? "";
    if (word.text === "define") this.define(word, ...readMacro(rest, word));
    else if (word.text === "undef") {
      this.build.changing.add(name);
      this.macros.own.set(name, undefined);
    } else if (word.text === "error") refuse(word, "error", spelling(rest.filter(counts)));
    else if (word.text === "pragma") {
      if (name === "once") this.readOnce.add(this.current.file);
      if (/^(push|pop)_macro$/.test(name)) refuse(word, "construct", `#pragma ${name}`);
    } else if (word.text !== "warning" && word.text !== "line")
      refuse(word, "construct", `#${word.text}`);
  }

  /** A file of the sketch's hides a header of the core's only under its exact name, in quotes. */
  private fileFor(header: string): SketchFile | undefined {
    const name = header.slice(1, -1);
    const places = placesFor(name, this.current.file.name);
    const alike = places.flatMap((place) => this.build.files.get(folded(place)) ?? []);
    const exact = alike.find((file) => places.includes(file.name));
    if (!isCoreHeader(name)) return exact ?? alike[0];
    return header.startsWith('"') ? exact : undefined;
  }

  private include(at: Token, written: readonly Token[]): void {
    const tokens = written[0]?.kind === "name" ? this.macros.expand(written, true) : written;
    const header = /^("[^"]+"|<[^>]+>)/.exec(spelling(tokens))?.[0];
    if (!header) return refuse(at, "syntax", "#include");
    const [name, file] = [header.slice(1, -1), this.fileFor(header)];
    if (file) {
      if (this.open.length > limits.nesting) refuseWith(at, ENDLESS_INCLUDES);
      if (!this.readOnce.has(file)) this.readFile(file);
    } else if (isCoreHeader(name)) this.includeCore(name);
    else if (placesFor(name, this.current.file.name).length === 0)
      refuseWith(at, outsideFolder(name));
    else if (header.startsWith("<")) refuse(at, "library", name);
    else refuseWith(at, missingFile(name));
  }

  /** The core's `LED_BUILTIN` replaces one that the sketch has defined above the `#include`. */
  private includeCore(header: string): void {
    const early = [...this.build.fixed].filter((name) => !this.core.has(name));
    this.core.include(header);
    for (const name of early) if (this.core.has(name)) this.macros.own.delete(name);
  }

  private define(at: Token, name: string, macro: Macro): void {
    const earlier = this.macros.own.get(name);
    if (earlier && isSame(earlier, macro)) return;
    if (this.macros.has(name)) this.build.changing.add(name);
    const isKept =
      this.outline.isBetweenDeclarations &&
      !this.build.changing.has(name) &&
      !this.constants.has(name) &&
      this.isValue(macro);
    this.macros.own.set(name, { ...macro, isKept });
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
    if (core.length === 1)
      return core[0].kind !== "sign" && !this.build.calculations.has(core[0].text);
    const open = core[0]?.kind === "name" ? 1 : 0;
    return (
      closers(core).get(open) === core.length - 1 &&
      (open === 1 || !core.some(({ text }) => text === ","))
    );
  }
}

function isSame(a: Macro, b: Macro): boolean {
  return a.params?.join() === b.params?.join() && spelling(a.body) === spelling(b.body);
}
