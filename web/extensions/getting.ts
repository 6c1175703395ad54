// Gets an extension for the open program: asks what must be asked, tries it out, and only then
// changes the project, in one step.
import { html, nothing } from "lit";
import { repositoryOf } from "../../codegen/packages/address";
import { hasErrors, type Problem } from "../../runtime/problem";
import { UserError } from "../../runtime/words";
import { say } from "../../speech/reader";
import { gather, KeyTaken, NeedsDownload, type Leave } from "../../src/extensions/gather";
import { GitHub, GITHUB } from "../../src/extensions/github";
import { replaceProgram } from "../../src/project/edits";
import { addPackages, usePackage, type Packages } from "../../src/project/package-edits";
import type { Program, Project } from "../../src/project/project";
import { compiler } from "../compiler/compiler";
import { loadExtensions } from "../compiler/extensions";
import { cancelButton, confirm, showDialog, showMessage } from "../widgets/dialog";
import { explain } from "../widgets/failures";
import { showToast } from "../widgets/toast";
import type { Workbench } from "../workbench/workbench";
import type { Job } from "./jobs";
import { respelled } from "./respelling";
import { titleOf } from "./titles";
import "./getting.css";

const SILENCE_MS = 20_000;
/** What is done sooner than this needs no dialog. */
const UNSEEN_MS = 300;

const github = new GitHub(GITHUB);

interface Answers {
  readonly mayDownload?: boolean;
  readonly replace?: boolean;
}

interface Haul {
  readonly keys: readonly string[];
  readonly packages: Packages;
}

interface TriedHaul extends Haul {
  /** The program as it was tried, and with another text if it needs one. */
  readonly from: Program;
  readonly rewritten: Program | undefined;
}

function withHaul(project: Project, id: string, job: Job, { keys, packages }: Haul): Project {
  const used = job.isForAnother ? [] : keys;
  return used.reduce((all, key) => usePackage(all, id, key), addPackages(project, packages));
}

/** Those of its extensions, and none of its own. */
async function problemsOf(project: Project, program: Program): Promise<readonly Problem[]> {
  const extensions = await loadExtensions(project, program);
  if (!extensions || hasErrors(extensions.problems)) return extensions?.problems ?? [];
  return (await compiler.compile({ ...program, source: "" }, extensions)).problems;
}

/** One that the program lacks is taken whatever is wrong inside it, for it can't run as it is. */
async function tryOut(before: Project, program: Program, job: Job, haul: Haul): Promise<void> {
  const after = withHaul(before, program.id, job, haul);
  const changed = after.programs.find(({ id }) => id === program.id)!;
  const wasSound = !hasErrors(await problemsOf(before, program));
  if (!wasSound && changed.uses === program.uses) return;
  const tried = wasSound ? changed : { ...program, uses: haul.keys, files: undefined };
  const error = (await problemsOf(after, tried)).find(({ severity }) => severity === "error");
  if (error) throw new UserError(error.message);
}

async function haulFor(
  { project, program }: Workbench,
  job: Job,
  { mayDownload, replace }: Answers,
  signal: AbortSignal,
): Promise<TriedHaul> {
  const leave: Leave = {
    replace,
    download: mayDownload
      ? (address, key): ReturnType<GitHub["download"]> =>
          github.download(address, key, { signal, silenceMs: SILENCE_MS })
      : undefined,
  };
  const order = await job.order(leave);
  const haul = { keys: order.keys, packages: await gather(project, order, leave) };
  await tryOut(project, program, job, haul);
  const rewritten = await respelled(program.id, project, withHaul(project, program.id, job, haul));
  return { ...haul, from: program, rewritten };
}

/** Gives nothing if the user cancels. */
async function withProgress<T>(
  title: string,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T | undefined> {
  const cancelling = new AbortController();
  const cancelled = new Promise<undefined>((resolve) =>
    cancelling.signal.addEventListener("abort", () => resolve(undefined)),
  );
  let hide: (() => void) | undefined;
  const show = async (): Promise<void> => {
    const heading = say("Getting “{title}”…", { title });
    await showDialog(heading, (close) => {
      hide = close;
      return html`<div class="getting-extension">
        <progress aria-label=${heading}></progress>
        <div class="actions">${cancelButton(close)}</div>
      </div>`;
    });
    cancelling.abort();
  };
  const timer = setTimeout(() => void show(), UNSEEN_MS);
  try {
    return await Promise.race([cancelled, work(cancelling.signal)]);
  } finally {
    clearTimeout(timer);
    hide?.();
    cancelling.abort();
  }
}

async function mayDownload(title: string, { address, neededBy }: NeedsDownload): Promise<boolean> {
  const [api, files] = [GITHUB.api, GITHUB.files].map((url) => new URL(url).host);
  const needs = neededBy && say("“{neededBy}” needs another extension:", { neededBy });
  const answer = await showDialog<boolean>(
    say("Download “{title}” from GitHub?", { title: neededBy ? address.name : title }),
    (close) =>
      html`<div class="getting-extension">
        ${needs ? html`<p>${needs}</p>` : nothing}
        <p class="note">
          <code>github.com/${repositoryOf(address)}${address.ref && `#${address.ref}`}</code>
        </p>
        <p>
          ${say("Glowbench will fetch it, and what it needs, from {files} and {api}. Nothing of your project is sent.", { api, files })}
        </p>
        <p>${say("From then on it is part of your project, and works without a network.")}</p>
        <div class="actions">
          ${cancelButton(close)}
          <button class="button primary" autofocus @click=${(): void => close(true)}>
            ${say("Download it")}
          </button>
        </div>
      </div>`,
  );
  return answer ?? false;
}

/** Gives the answers to try again with, if there are any. */
async function answersTo(error: unknown, job: Job, before: Answers): Promise<Answers | undefined> {
  if (error instanceof NeedsDownload)
    return (await mayDownload(job.title, error)) ? { ...before, mayDownload: true } : undefined;
  const heading = say("“{title}” was not added", { title: job.title });
  if (error instanceof KeyTaken) {
    const text = `${explain(error)} ${say("If you replace it, all programs that use it get the new one.")}`;
    return (await confirm(heading, text, say("Replace it")))
      ? { ...before, replace: true }
      : undefined;
  }
  await showMessage(heading, `${explain(error)}\n\n${say("Your project is as it was.")}`);
  return undefined;
}

/** `leave` is called before the new drawer is shown, to close what would cover it. */
export async function getExtension(
  workbench: Workbench,
  job: Job,
  leave?: () => void,
): Promise<void> {
  workbench.store.settling.emit();
  const { id } = workbench.program;
  let isOpen = true;
  const stop = workbench.closed.on(() => (isOpen = false));
  let [answers, haul]: [Answers | undefined, TriedHaul | undefined] = [{}, undefined];
  while (answers && isOpen) {
    const given: Answers = answers;
    try {
      haul = await withProgress(job.title, (signal) => haulFor(workbench, job, given, signal));
      break;
    } catch (error) {
      if (isOpen) answers = await answersTo(error, job, given);
    }
  }
  stop();
  if (!haul || !isOpen) return;
  const { store } = workbench;
  const { keys, packages, rewritten, from } = haul;
  const add = (project: Project): Project => {
    const after = withHaul(project, id, job, { keys, packages });
    return rewritten && project.programs.includes(from) ? replaceProgram(after, rewritten) : after;
  };
  // One that is replaced may be the only copy of somebody's work.
  store.edit(add, { group: job.group, checkpoint: answers?.replace });
  leave?.();
  showToast(say("“{title}” is added.", { title: titleOf(workbench, keys[0]) }));
  workbench.arrange({ side: "editor", playing: false });
  workbench.extensionsAdded.emit({ keys, granted: job.granted });
}
