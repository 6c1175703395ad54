// The dialogs that start a project: from nothing, or from pasted text.
import { html } from "lit";
import { deviceKinds } from "../../runtime/devices";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import { say } from "../../speech/reader";
import { withCopies } from "../../src/project/copies";
import { asNewProject, projectOf } from "../../src/project/project-file";
import { showProject } from "../workbench/routes";
import { openText } from "../files/opening";
import { showDialog } from "../widgets/dialog";
import { cardButton } from "./cards";
import "./new-project.css";
import { freshName } from "./project-names";

export async function newProject(): Promise<void> {
  const kind = await showDialog<DeviceKind>(
    say("What do you want to program?"),
    (close) =>
      html`<div class="kind-choice">
          ${deviceKinds.map((each, i) => cardButton(each.id, say(each.name), () => close(each), i === 0))}
        </div>
        <p>${say("You can add more devices later, and mix them.")}</p>`,
    "wide",
  );
  if (!kind) return;
  const single = asNewProject(projectOf(await freshName(), kind.id, kind.starter));
  await showProject(kind.tiled ? withCopies(single, "flower") : single);
}

export async function pasteProject(): Promise<void> {
  const form = await showDialog<FormData>(say("Paste a link or a program"), (close) => {
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      close(new FormData(event.target as HTMLFormElement));
    };
    return html`<form @submit=${submit}>
      <textarea
        class="field paste-field"
        name="text"
        required
        autofocus
        spellcheck="false"
        aria-label=${say("A Glowbench link, or JavaScript from MakeCode")}
        placeholder=${say("A Glowbench link, or JavaScript from MakeCode")}
      ></textarea>
      <div class="actions">
        <select class="field" name="device" aria-label=${say("The program's device")}>
          ${deviceKinds.map(({ id, name }) => html`<option value=${id}>${say(name)}</option>`)}
        </select>
        <button class="button primary">${say("Open")}</button>
      </div>
    </form>`;
  });
  if (form) await openText(form.get("text") as string, form.get("device") as string);
}
