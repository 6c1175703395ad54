// A checked program as JavaScript for the sandbox. runtime/language/load-program.ts runs it.
import ts from "typescript";
import type { CompiledProgram } from "../../runtime/kernel/plan";
import type { CheckedProgram } from "../frontend/check";
import { qualifiedName } from "../frontend/syntax";
import { choicesOf } from "./choices";
import { classesCode, listMembers } from "./classes";
import { Emitter } from "./emitter";
import { routineCode } from "./functions";
import { settle } from "./routine";
import { statements } from "./statements";

export function emit(
  checked: CheckedProgram,
  debug: boolean,
): Omit<CompiledProgram, "id" | "device"> {
  const e = new Emitter(checked, debug);
  const { files } = checked;
  for (const file of files) listMembers(e, file);
  const main = routineCode(e, e.routine, [], () =>
    files.map((file) => statements(e, file.statements)).join(""),
  );
  const classes = classesCode(e);
  settle(e.routines);
  const globals = e.globals.map((each) => `${e.keyOf(each)}: ${e.presets.get(each) ?? "void 0"}`);
  const ownGlobals = e.globals.filter((each) => e.authorOf(each) === "own");
  const names = ownGlobals.map((each) => [qualifiedName(each), e.keyOf(each)]);
  const code = `"use strict";
const Z = R.sizedNumbers;
${[...e.natives].map(([fetch, name]) => `const ${name} = ${fetch};`).join("\n")}
var d, S, g;
${classes}
${e.functions.join("\n")}
return {
main: function${main.star} ${main.rest},
entryPoints: { ${entryPoints(e).join(", ")} },
names: ${JSON.stringify(names)},
newGlobals: () => ({ ${globals.join(", ")} }),
runAs(device, scheduler, globals) { d = device; S = scheduler; g = globals; },
};`;
  return {
    code: e.finish(code),
    sites: e.sites,
    ...(e.innerSites.length > 0 && { innerSites: e.innerSites }),
    choices: [
      ...ownGlobals.flatMap((each) => choicesOf(e, each.name!, qualifiedName(each)!)),
      ...e.localChoices,
    ],
    ...(debug && { stops: e.stops }),
  };
}

function entryPoints(e: Emitter): string[] {
  const { file, kind } = e.checked;
  return file.statements
    .filter(ts.isFunctionDeclaration)
    .filter(({ name, body }) => name && body && Object.hasOwn(kind.entryPoints ?? {}, name.text))
    .map((node) => `${JSON.stringify(node.name!.text)}: ${e.variableOf(node).code}`);
}
