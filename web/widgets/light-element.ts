import { LitElement } from "lit";

/** An element without a shadow root, which Blockly and Monaco need of all their ancestors. */
export class LightElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
