import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { WireChange } from "../../codegen/wiring/edit";
import type { PlacedWire, Wiring } from "../../codegen/wiring/read";
import type { Effect } from "../../runtime/kernel/records";
import { PULSE, type Wire } from "../../runtime/signals/wire";
import { deviceKind, hasLink } from "../../runtime/devices";
import { say } from "../../speech/reader";
import { replaceProgram } from "../../src/project/edits";
import type { Program, Project } from "../../src/project/project";
import { editWithUndoToast } from "../storage/undo-toast";
import type { Workbench } from "../workbench/workbench";
import { WorkbenchElement } from "../workbench/workbench-element";
import { compiler } from "../compiler/compiler";
import { loadExtensions, type ExtensionsAtHand } from "../compiler/extensions";
import { watch } from "../widgets/signal";
import { showToast } from "../widgets/toast";
import { withSparePorts } from "./ports";
import { describeWire, type WiringBoard } from "./wiring-board";
import "./wiring-panel.css";

/** The open program's things and wires. Its text is the truth: a change here is a change to that. */
@customElement("wiring-panel")
export class WiringPanel extends WorkbenchElement {
  @state() private wiring: Wiring | undefined;
  /** By program. */
  private readonly cut: Map<string, Wire[]> = new Map();
  private asked: Program | undefined;
  private askedWith: ExtensionsAtHand;
  /** One after another, so that each works on the text that the last one left. */
  private changes: Promise<void> = Promise.resolve();

  constructor() {
    super();
    watch(
      this,
      () => this.workbench.bench.updated,
      ({ effects }) => this.pulse(effects),
    );
  }

  protected override willUpdate(): void {
    const { program, layout, extensions } = this.workbench;
    const isRead = this.asked?.source === program.source && this.asked.id === program.id;
    if ((isRead && extensions === this.askedWith) || layout.panel !== "wiring") return;
    this.asked = program;
    this.askedWith = extensions;
    void this.read(program);
  }

  private async read(program: Program): Promise<void> {
    const { project } = this.workbench;
    const { links = [] } = deviceKind(program.device);
    const isInReach = (other: Program): boolean =>
      other.id !== program.id &&
      other.source.includes("signals.") &&
      links.some((link) => hasLink(other, link));
    const [own, ...others] = await Promise.all(
      [program, ...project.programs.filter(isInReach)].map(async (each) =>
        compiler.wiring(each.source, each.device, await loadExtensions(project, each)),
      ),
    );
    if (this.asked === program)
      this.wiring = withSparePorts(own, others, this.cut.get(program.id) ?? []);
  }

  private pulse(effects: readonly Effect[]): void {
    const { project, program } = this.workbench;
    const board = this.querySelector<WiringBoard>("wiring-board");
    for (const { type, device, data } of effects) {
      const runsIt = (): boolean =>
        project.devices.some((each) => each.id === device && each.program === program.id);
      if (type === PULSE && runsIt()) board?.pulse(data as Wire);
    }
  }

  private readonly change = (change: WireChange): void => {
    const { id } = this.workbench.program;
    this.changes = this.changes.then(() => this.apply(id, change)).catch(reportError);
  };

  private async apply(id: string, change: WireChange): Promise<void> {
    const { store } = this.workbench;
    const find = (): Program | undefined => store.project.programs.find((each) => each.id === id);
    const program = find();
    if (!program) return;
    const extensions = await loadExtensions(store.project, program);
    const result = await compiler.rewire(program.source, program.device, change, extensions);
    if ("refusal" in result) return showToast(say(result.refusal));
    const now = find();
    if (now?.source !== program.source) return this.apply(id, change);
    const rewire = (project: Project): Project =>
      replaceProgram(project, { ...now, source: result.source });
    if (change.connected) return store.edit(rewire);
    this.cut.set(program.id, [...(this.cut.get(program.id) ?? []), change.wire]);
    editWithUndoToast(
      store,
      say("Cut: {describeWire}", { describeWire: describeWire(change.wire) }),
      rewire,
    );
  }

  private readonly reveal = ({ span }: PlacedWire): void =>
    this.workbench.markSpans(this.workbench.program.id, [span]);

  protected override render(): TemplateResult | typeof nothing {
    const { wiring } = this;
    if (!wiring) return nothing;
    if (wiring.things.length === 0) {
      return html`<p class="wiring-hint">
        ${say("This program has no things yet. Make one with the blocks under Signals.")}
      </p>`;
    }
    const hint = wiring.hasErrors
      ? say("Mend the program's mistakes first. Then you can change its wires.")
      : say("Drag from a coloured signal to a slot to lay a wire. Tap a wire to cut it.");
    const hidden = say("Wires that are only known once the program runs: {hiddenWires}.", {
      hiddenWires: wiring.hiddenWires,
    });
    return html`<p class="wiring-hint">${hint} ${wiring.hiddenWires > 0 ? hidden : nothing}</p>
      <wiring-board
        .wiring=${wiring}
        .change=${this.change}
        .reveal=${this.reveal}
      ></wiring-board>`;
  }
}

export function render(workbench: Workbench): TemplateResult {
  return html`<wiring-panel .workbench=${workbench}></wiring-panel>`;
}
