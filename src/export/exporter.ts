import { toSketch } from "../../codegen/cpp/sketch";
import { originalEditor } from "../../codegen/devices/editors";
import { checkProgram, type CheckedProgram } from "../../codegen/frontend/check";
import { textAt } from "../../codegen/frontend/syntax";
import { writeBlocksFile } from "../../codegen/makecode/blocks-file";
import { chooseBoard } from "../../codegen/makecode/board-choice";
import { builtInNamedIn, dependenciesFor } from "../../codegen/makecode/dependencies";
import { fittedForHex, fittedForMkcd } from "../../codegen/makecode/fitting";
import { HexBuilder } from "../../codegen/makecode/hex";
import { callsMissingInMakeCode } from "../../codegen/makecode/missing-calls";
import { cppProblem } from "../../codegen/makecode/native-code";
import { packMkcd, type ExportedProgram } from "../../codegen/makecode/project-files";
import { estimateMemory } from "../../codegen/memory/estimate";
import type { MakeCodeEditor } from "../../codegen/targets/editor";
import { environmentOf } from "../../runtime/environment";
import type { Environment } from "../../runtime/environment/environment";
import type { Format } from "../../runtime/kernel/device-kind";
import { hasErrors, type Place, type Problem } from "../../runtime/problem";
import { joined, words } from "../../runtime/words";
import { flowWriters } from "../devices/flows";
import { extensionsOf } from "../project/extensions";
import { resolutionOf } from "../project/resolution";
import type { Host } from "../project/host";
import type { Program, Project } from "../project/project";
import { decodeText } from "../project/text";

export interface ExportRequest {
  readonly format: Format;
  /** The project's name. */
  readonly name: string;
  readonly program: Program;
  /** The project's. */
  readonly packages?: Project["packages"];
  readonly board?: string;
}

export interface Exported {
  /** Absent if there is an error. */
  readonly content?: string | Uint8Array;
  /** The board that the file is for, where the program decides that. */
  readonly board?: string;
  /** A format that can be had where this one can't. The error says what to do with it. */
  readonly instead?: Format;
  readonly problems: readonly Problem[];
}

/** Makes the file that a real device takes. A program with an error gets none. */
export class Exporter {
  private hexBuilder: Promise<HexBuilder> | undefined;

  constructor(private readonly host: Host) {}

  async export(
    request: ExportRequest,
    environment: Environment = environmentOf(
      request.program,
      extensionsOf(request, request.program),
    ),
  ): Promise<Exported> {
    const { id, source } = request.program;
    const checked = checkProgram(source, environment);
    const found = hasErrors(checked.problems)
      ? checked.problems
      : [...checked.problems, ...callsMissingInMakeCode(checked)];
    const made: Exported = hasErrors(found) ? { problems: [] } : await this.make(checked, request);
    const board = request.board ?? request.program.board;
    const shortages = made.content ? estimateMemory(checked, board).problems : [];
    const problems = [...found, ...made.problems, ...shortages];
    return { ...made, problems: problems.map((problem) => ({ ...problem, program: id })) };
  }

  private async make(checked: CheckedProgram, request: ExportRequest): Promise<Exported> {
    switch (request.format) {
      case "hex":
        return this.makeHex(checked, forMakeCode(checked, request, originalEditor));
      case "mkcd": {
        const wanted = request.board ?? request.program.board;
        const { editor, version, problems } = chooseBoard(checked, wanted);
        if (hasErrors(problems)) return { board: version, problems };
        const { program, warnings } = fittedForMkcd(forMakeCode(checked, request, editor));
        return {
          content: packMkcd(program, editor),
          board: version,
          problems: [...warnings, ...problems],
        };
      }
      case "ino": {
        const { sketch, problems } = toSketch(checked, request.board, request.program.board);
        return { content: sketch, problems };
      }
      case "flow": {
        const write = flowWriters[checked.kind.id];
        const content = await write(checked, request.name, (path) => this.readText(path));
        return { content, problems: [] };
      }
    }
  }

  private async makeHex(checked: CheckedProgram, whole: ExportedProgram): Promise<Exported> {
    const certain = cppProblem(whole);
    if (certain) return { instead: "mkcd", problems: [certain] };
    const builder = await this.loadHexBuilder();
    const { program, warnings } = fittedForHex(whole);
    const built = await builder.build(program).catch((error: unknown) => {
      // A crash leaves MakeCode's compiler in a state that fails the next program too.
      this.hexBuilder = undefined;
      throw error;
    });
    const { hex, problems, missingShims = [] } = built;
    const called = cppProblem(
      whole,
      missingShims.map(({ name }) => name),
    );
    if (!called)
      return {
        content: hex,
        problems: [...problems, ...warnings, ...chooseBoard(checked).problems],
      };
    const [place] = missingShims.flatMap((shim) => checked.callLeadingTo(shim.place) ?? []);
    return { instead: "mkcd", problems: [place ? atCall(called, place, checked) : called] };
  }

  private async readText(asset: string): Promise<string> {
    return decodeText(await this.host.readAsset(asset));
  }

  private loadHexBuilder(): Promise<HexBuilder> {
    const read = (name: string): Promise<string> => this.readText(`makecode/${name}`);
    this.hexBuilder ??= read("pxtworker.js").then(
      (script) => new HexBuilder(this.host.runMakeCode(script), read),
    );
    // A download that failed may work the next time.
    this.hexBuilder.catch(() => (this.hexBuilder = undefined));
    return this.hexBuilder;
  }
}

function atCall(problem: Problem, place: Place, { files }: CheckedProgram): Problem {
  const reason = words("It is {call} that needs the C++.", { call: textAt(place, files) });
  return { ...problem, message: joined([problem.message, reason]), place };
}

function forMakeCode(
  checked: CheckedProgram,
  request: ExportRequest,
  editor: MakeCodeEditor,
): ExportedProgram {
  const { source, packages } = checked;
  const { name, program } = request;
  const { blocks, blocksFor = "", files, uses = [] } = program;
  const { order } = resolutionOf(request, program);
  return {
    name,
    source,
    packages,
    files,
    dependencies: dependenciesFor({ order, uses, builtIn: builtInNamedIn(checked) }, editor),
    blocksFile: blocks && writeBlocksFile({ blocks, blocksFor }),
  };
}
