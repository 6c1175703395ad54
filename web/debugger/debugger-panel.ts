import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { localAt } from "../../runtime/kernel/choices";
import { say } from "../../speech/reader";
import { listedNameOf } from "../../src/project/device-names";
import { keyOfPath } from "../../src/project/further-files";
import type { Workbench } from "../workbench/workbench";
import { WorkbenchElement } from "../workbench/workbench-element";
import { textButton } from "../widgets/buttons";
import { devicePicker } from "../widgets/device-picker";
import { icon } from "../widgets/icons";
import { watch } from "../widgets/signal";
import "./debugger-panel.css";
import { DEBUG_PANEL } from "../workbench/debugging";

/** Steps through a device's program, and shows its variables. */
@customElement("debugger-panel")
export class DebuggerPanel extends WorkbenchElement {
  constructor() {
    super();
    watch(
      this,
      () => this.workbench.bench.updated,
      () => this.workbench.layout.panel === DEBUG_PANEL && this.requestUpdate(),
    );
  }

  protected override render(): TemplateResult {
    const { bench, debugging } = this.workbench;
    const { watched } = debugging;
    if (watched === undefined) {
      return html`<p class="note debugger-empty">
        ${say("No device runs this program. Add one to the bench.")}
      </p>`;
    }
    const { halt } = bench.debugView ?? {};
    const { paused } = bench;
    const file = halt?.place.file;
    const isInPackage = file !== undefined && !!keyOfPath(this.workbench.program, file);
    return html`<div class="debugger">
      <div class="debugger-bar">
        ${textButton(paused ? "play" : "pause", paused ? say("Play on") : say("Pause"), () => bench.setPaused(!paused), "small")}
        ${textButton("step", say("Step"), () => debugging.step("over"), "small primary")}
        ${debugging.canStepInto ? textButton("down", say("Step inside"), () => debugging.step("into"), "small") : nothing}
        ${isInPackage ? textButton("up", say("Step out"), () => debugging.step("out"), "small") : nothing}
        ${textButton("rewind", say("Start paused"), () => bench.startPaused(watched), "small")}
        ${debugging.hasBreakpoints ? textButton("bin", say("Remove all stops"), () => debugging.clearBreakpoints(), "small quiet") : nothing}
        <span class="spacer"></span>
        ${bench.shownDevices.length > 1 ? devicePicker(say("Device"), bench.shownDevices, watched, (id) => debugging.watch(id)) : nothing}
      </div>
      <p class="debugger-state ${halt ? "halted" : ""}" role="status">
        ${
          halt
            ? html`${icon("pause")}${say("Everything has stopped, just before the part that glows (device {device}, line {line}).", { device: listedNameOf(bench.devices, halt.device), line: halt.place.line })}`
            : say("The running block glows. Tap a dot beside a block or a line to stop there.")
        }
      </p>
      ${this.renderVariables(watched)}
    </div>`;
  }

  private renderVariables(device: string): TemplateResult {
    const { bench, debugging } = this.workbench;
    const { view } = debugging;
    const { halt } = bench.debugView ?? {};
    const locals = halt?.device === device ? Object.entries(halt.locals) : [];
    const row = (kind: string, name: string, text: string): TemplateResult =>
      html`<div class=${kind}>
        <dt>${name}</dt>
        <dd>${text}</dd>
      </div>`;
    const all = [
      ...locals.map(([name, value]) =>
        row("local", name, bench.variableText(device, localAt(halt!.place, name), value)),
      ),
      ...Object.entries(view?.variables ?? {}).map(([name, value]) =>
        row("", name, bench.variableText(device, name, value)),
      ),
    ];
    if (all.length > 0)
      return html`<dl class="debugger-variables" aria-label=${say("Variables")}>${all}</dl>`;
    return html`<p class="debugger-state">
      ${view ? say("There are no variables here.") : nothing}
    </p>`;
  }
}

export function render(workbench: Workbench): TemplateResult {
  return html`<debugger-panel .workbench=${workbench}></debugger-panel>`;
}
