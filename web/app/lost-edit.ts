import { html, type TemplateResult } from "lit";
import { say } from "../../speech/reader";
import { downloadProject } from "../storage/project-files";
import type { ProjectStore } from "../storage/project-store";
import { textButton } from "../widgets/buttons";
import { showDialog } from "../widgets/dialog";

/** For a fault of ours that kept an edit out of the project. */
export async function tellOfLostEdit(store: ProjectStore, error: unknown): Promise<void> {
  console.error(error);
  const body = (close: () => void): TemplateResult =>
    html`<p>
        ${say("Something went wrong in Glowbench, so your last change was taken back. All that you did before it is still here.")}
      </p>
      <div class="actions">
        ${textButton("download", say("Download the project"), () => downloadProject(store.project))}
        <button class="button primary" autofocus @click=${(): void => close()}>${say("OK")}</button>
      </div>`;
  await showDialog(say("That change could not be saved"), body);
}
