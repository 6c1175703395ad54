import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { say } from "../../speech/reader";
import { localized } from "../language";
import { textButton } from "../widgets/buttons";
import { icon } from "../widgets/icons";
import { LightElement } from "../widgets/light-element";
import { watch } from "../widgets/signal";
import { downloadProject } from "./project-files";
import { unsavedStores, unsavedStoresChanged, type ProjectStore } from "./project-store";
import "./save-warning.css";

/** Stays on every screen for as long as a project could not be saved. */
@localized
@customElement("save-warning")
export class SaveWarning extends LightElement {
  constructor() {
    super();
    watch(this, () => unsavedStoresChanged);
    window.addEventListener("beforeunload", (event) => {
      if ([...unsavedStores].some((store) => !store.durable)) event.preventDefault();
    });
  }

  protected override render(): TemplateResult[] {
    return [...unsavedStores].filter((store) => store.failed).map(warning);
  }
}

function warning(store: ProjectStore): TemplateResult {
  const { name } = store.project;
  const reason =
    store.saveState === "full"
      ? say("“{name}” is not saved, because this browser's storage is full.", { name })
      : say("“{name}” is not saved, because this browser doesn't allow it.", { name });
  return html`<div class="note error" role="alert">
    ${icon("error")}
    <p><strong>${reason}</strong> ${say("Download it, so that you don't lose it.")}</p>
    ${textButton("download", say("Download the project"), () => downloadProject(store.project), "small")}
    ${textButton("restart", say("Try again"), () => store.save(), "small")}
  </div>`;
}
