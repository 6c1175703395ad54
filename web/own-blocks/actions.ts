// What is done with a package at one go, from a menu or from the form.
import { quotedList, UserError } from "../../runtime/words";
import { say } from "../../speech/reader";
import { folderOf, keysToPack, zipOf } from "../../src/own-blocks/folder";
import { withOutcome } from "../../src/own-blocks/outcome";
import { filesOfPackage } from "../../src/project/further-files";
import { usePackage } from "../../src/project/package-edits";
import type { Project } from "../../src/project/project";
import type { Extensions } from "../../runtime/api/package";
import type { Refused } from "../compiler/authoring";
import { compiler } from "../compiler/compiler";
import { loadExtensions } from "../compiler/extensions";
import { closeDialogs, showMessage } from "../widgets/dialog";
import { saveFile } from "../widgets/save-file";
import { showToast } from "../widgets/toast";
import type { Workbench } from "../workbench/workbench";
import { readmeOf } from "./readme";

export function unlessRefused<T extends object>(answer: T | Refused): T {
  if ("refusal" in answer) throw new UserError(answer.refusal);
  return answer;
}

/** Asks again if the project has changed meanwhile, so that the answer fits it. */
export async function answerFor<T>(
  workbench: Workbench,
  ask: (project: Project) => Promise<T>,
): Promise<T> {
  const { project } = workbench;
  const answer = await ask(project);
  return workbench.project === project ? answer : answerFor(workbench, ask);
}

async function extensionsWith({ project, program }: Workbench, key: string): Promise<Extensions> {
  return (await loadExtensions(project, { device: program.device, uses: [key] }))!;
}

/** Opens its first file of code. */
export async function showSource(workbench: Workbench, key: string): Promise<void> {
  const extensions = await extensionsWith(workbench, key);
  const { project, program, store } = workbench;
  const files = filesOfPackage(project, key, extensions);
  const first = files.find(({ name }) => /(?<!\.d)\.ts$/.test(name)) ?? files.at(0);
  if (!first) throw new UserError(extensions.problems[0].message);
  closeDialogs();
  // The library's files are only at hand for a program that uses them.
  if (!workbench.canOpen(first.path)) {
    const user = project.programs.find(({ uses }) => uses?.includes(key));
    if (user) workbench.arrange({ program: user.id });
    else store.edit((before) => usePackage(before, program.id, key));
  }
  workbench.arrange({ file: first.path, highlight: [], playing: false, side: "editor" });
}

export async function takeFunctionBack(
  workbench: Workbench,
  key: string,
  name: string,
): Promise<void> {
  const { store } = workbench;
  const { id } = workbench.program;
  store.settling.emit();
  const { outcome, span, isCopy } = unlessRefused(
    await answerFor(workbench, (project) =>
      compiler.ask(async (remote) => remote.takeBack(project, id, key, name)),
    ),
  );
  store.edit((project) => withOutcome(project, outcome), { checkpoint: true });
  workbench.markSpans(id, [span]);
  showToast(
    isCopy
      ? say(
          "This program has a copy of “{name}” now. Others use the drawer's, until you make a block of the copy.",
          { name },
        )
      : say("“{name}” is a function of this program again.", { name }),
  );
}

export async function downloadFolder(workbench: Workbench, key: string): Promise<void> {
  const { project, program } = workbench;
  const [extensions, reason] = await Promise.all([
    extensionsWith(workbench, key),
    compiler.ask(async (remote) => remote.lackedByMakeCode(project, key, program.device)),
  ]);
  const keys = keysToPack(project, key);
  const folders = keys.map((each) => {
    const read = extensions.packages.find((it) => it.key === each);
    const source = { key: each, files: project.packages![each].files };
    return { key: each, files: folderOf(source, readmeOf(each, read)) };
  });
  saveFile(`${key}.zip`, zipOf(folders));
  const heading = say("Download as a folder");
  if (reason) {
    const text = say("The folder is saved, but MakeCode won't be able to use it. {reason}", {
      reason,
    });
    await showMessage(heading, text);
  } else if (keys.length > 1) {
    const text = say(
      "These blocks need {names}, so the zip has a folder for each. Glowbench takes the zip as it is. For MakeCode, put each folder into a GitHub repository of its own, and in pxt.json replace “file:../{first}” with its address: “github:owner/name”.",
      { names: quotedList(keys.slice(1)), first: keys[1] },
    );
    await showMessage(heading, text);
  }
}
