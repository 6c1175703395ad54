import { property } from "lit/decorators.js";
import { updateWithLanguage } from "../language";
import { LightElement } from "../widgets/light-element";
import { watch } from "../widgets/signal";
import type { Workbench } from "./workbench";

/** A view of a workbench: it is drawn again when that or the language changes. */
export class WorkbenchElement extends LightElement {
  @property({ attribute: false }) workbench!: Workbench;

  constructor() {
    super();
    updateWithLanguage(this);
    watch(this, () => this.workbench.changed);
  }
}
