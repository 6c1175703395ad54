// Takes an extension from one program, or from the whole project.
import { quotedList } from "../../runtime/words";
import { say } from "../../speech/reader";
import {
  mustStay,
  programsUsing,
  removePackage,
  startsUsing,
  stopUsing,
} from "../../src/project/package-edits";
import type { Program, Project } from "../../src/project/project";
import type { Change } from "../../src/project/take-back";
import { loadExtensions } from "../compiler/extensions";
import { confirm } from "../widgets/dialog";
import { hideToast } from "../widgets/toast";
import type { Workbench } from "../workbench/workbench";

async function declaredFor(project: Project, program: Program): Promise<string[]> {
  const packages = (await loadExtensions(project, { ...program, files: undefined }))?.packages;
  return packages?.flatMap(({ api }) => api.map(({ name }) => name)) ?? [];
}

/** Whether its text names something that it would no longer have. */
async function wouldMiss(program: Program, before: Project, after: Project): Promise<boolean> {
  const changed = after.programs.find(({ id }) => id === program.id)!;
  const kept = new Set(await declaredFor(after, changed));
  const lost = (await declaredFor(before, program)).filter((name) => !kept.has(name));
  const text = [program.source, ...Object.values(program.files ?? {})].join("\n");
  const named = [...new Set(text.match(/[\p{ID_Continue}$.]+/gu))];
  return lost.some((name) => named.some((each) => `${each}.`.startsWith(`${name}.`)));
}

/** Gives the step that was made, unless the user thinks better of it. */
export async function removeExtension(
  { store }: Workbench,
  { key, title }: { readonly key: string; readonly title: string },
  only?: Program,
): Promise<Change | undefined> {
  const remove = (project: Project): Project =>
    only ? stopUsing(project, only.id, key) : removePackage(project, key);
  const [before, after] = [store.project, remove(store.project)];
  const programs = only ? [only] : programsUsing(before, key);
  const missing = await Promise.all(programs.map((each) => wouldMiss(each, before, after)));
  const ids = programs.filter((_, i) => missing[i]).map(({ id }) => id);
  const warnings = [
    ids.length > 0 &&
      say(
        "{count, plural, one {The program {names} still uses} other {The programs {names} still use}} its blocks. They will be marked as mistakes until you take them out, or add the extension again.",
        { count: ids.length, names: quotedList(ids) },
      ),
    !only &&
      startsUsing(before, key).length > 0 &&
      !mustStay(before, key) &&
      say(
        "The lesson's start has it too. Pupils will no longer get it, and any of its blocks there will be mistakes.",
      ),
  ].filter((warning) => warning !== false);
  const heading = say("Remove “{title}”?", { title });
  if (warnings.length > 0 && !(await confirm(heading, warnings.join("\n\n"), say("Remove"))))
    return undefined;
  hideToast();
  const latest = store.steps.latest;
  store.edit(remove, { checkpoint: true });
  return store.steps.latest === latest ? undefined : store.steps.latest;
}
