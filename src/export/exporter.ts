import { toSketch } from "../../codegen/cpp/sketch";
import { originalEditor } from "../../codegen/devices/editors";
import { checkProgram, type CheckedProgram } from "../../codegen/frontend/check";
import { leavesRoomForBlocks, writeBlocksFile } from "../../codegen/makecode/blocks-file";
import { chooseBoard } from "../../codegen/makecode/board-choice";
import { HexBuilder } from "../../codegen/makecode/hex";
import { callsMissingInMakeCode } from "../../codegen/makecode/missing-calls";
import { packMkcd, projectFiles, type ExportedProgram } from "../../codegen/makecode/project-files";
import { estimateMemory } from "../../codegen/memory/estimate";
import { environmentOf } from "../../runtime/environment";
import type { Environment } from "../../runtime/environment/environment";
import type { Format } from "../../runtime/kernel/device-kind";
import { hasErrors, type Problem } from "../../runtime/problem";
import { words } from "../../runtime/words";
import { flowWriters } from "../devices/flows";
import type { Host } from "../project/host";
import type { Program } from "../project/project";
import { decodeText } from "../project/text";

export interface ExportRequest {
  readonly format: Format;
  /** The project's name. */
  readonly name: string;
  readonly program: Program;
  readonly board?: string;
}

export interface Exported {
  /** Absent if there is an error. */
  readonly content?: string | Uint8Array;
  /** The board that the file is for, where the program decides that. */
  readonly board?: string;
  readonly problems: readonly Problem[];
}

/** Makes the file that a real device takes. A program with an error gets none. */
export class Exporter {
  private hexBuilder: Promise<HexBuilder> | undefined;

  constructor(private readonly host: Host) {}

  async export(
    request: ExportRequest,
    environment: Environment = environmentOf(request.program),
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
      case "hex": {
        const builder = await this.loadHexBuilder();
        const { program, warnings } = forMakeCode(checked, request);
        const { hex, problems } = await builder.build(program).catch((error: unknown) => {
          // A crash leaves MakeCode's compiler in a state that fails the next program too.
          this.hexBuilder = undefined;
          throw error;
        });
        return {
          content: hex,
          problems: [...problems, ...warnings, ...chooseBoard(checked).problems],
        };
      }
      case "mkcd": {
        const wanted = request.board ?? request.program.board;
        const { editor, version, problems } = chooseBoard(checked, wanted);
        if (hasErrors(problems)) return { board: version, problems };
        const { program, warnings } = forMakeCode(checked, request);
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

function forMakeCode(
  { source, packages }: CheckedProgram,
  { name, program: { blocks, blocksFor = "" } }: ExportRequest,
): { program: ExportedProgram; warnings: Problem[] } {
  const plain = { name, source, packages };
  if (!blocks) return { program: plain, warnings: [] };
  const whole = { ...plain, blocksFile: writeBlocksFile({ blocks, blocksFor }) };
  if (leavesRoomForBlocks(projectFiles(whole, originalEditor)))
    return { program: whole, warnings: [] };
  const message = words(
    "The file holds all of the program, but has no room for its loose blocks and their layout. Download the project to keep those.",
  );
  return { program: plain, warnings: [{ severity: "warning", message }] };
}
