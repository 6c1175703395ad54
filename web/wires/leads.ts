// A project's wires as the page shows them, and what a hand does to them.
import { deviceKind } from "../../runtime/devices";
import type { Wire } from "../../runtime/kernel/conditions";
import { FULL_LEVEL } from "../../runtime/links/drive";
import { formatEnd, GROUND, parseEnd, SUPPLY } from "../../runtime/world/wires";
import type { ClipView, Terminal } from "../../runtime/world/wires";
import { say } from "../../speech/reader";
import { listedNameOf } from "../../src/project/device-names";
import type { Project } from "../../src/project/project";
import { addWire, hasWire, moveWire, removeWire } from "../../src/project/wire-edits";
import { editWithUndoToast } from "../storage/undo-toast";
import { showToast } from "../widgets/toast";
import type { Workbench } from "../workbench/workbench";
import { Router, type Anchor, type Route } from "./route";

/** As in every kit, black is for the ground and red for the supply. */
const RAIL_COLOURS: Readonly<Record<string, string>> = { [GROUND]: "#383c4a", [SUPPLY]: "#d92b35" };
const COLOURS = ["#15883f", "#2470e0", "#b86200", "#8f45d6", "#0b8089", "#c92d86"];

export interface Lead {
  readonly wire: Wire;
  readonly ends: readonly [Terminal, Terminal];
  readonly colour: string;
}

export interface LeadState {
  /** From 0 to 1. */
  readonly level: number;
  readonly isShorted: boolean;
}

/** A lead with one clip on a pin, and the other in the hand. */
export interface Pull {
  readonly from: Terminal;
  /** Absent for a new lead. */
  readonly lead?: Lead;
}

const leadsByWires: WeakMap<readonly Wire[], readonly Lead[]> = new WeakMap();

export function leadsOf({ wires }: Project): readonly Lead[] {
  if (!wires) return [];
  if (!leadsByWires.has(wires)) {
    let signals = 0;
    const leads = wires.flatMap((wire): Lead[] => {
      const [from, to] = wire.map(parseEnd);
      if (!from || !to) return [];
      const colour = RAIL_COLOURS[from.pin] ?? RAIL_COLOURS[to.pin] ?? nthColour(signals++);
      return [{ wire, ends: [from, to], colour }];
    });
    leadsByWires.set(wires, leads);
  }
  return leadsByWires.get(wires)!;
}

export interface RoutedLead {
  readonly lead: Lead;
  readonly route: Route;
}

/** Those with both ends in the picture, but for the one in the hand. */
export function routedLeads(
  project: Project,
  anchorOf: (end: Terminal) => Anchor | undefined,
  pull: Pull | undefined,
): RoutedLead[] {
  const router = new Router();
  return leadsOf(project).flatMap((lead) => {
    const [a, b] = lead.ends.map(anchorOf);
    return a && b && lead !== pull?.lead ? { lead, route: router.route(a, b) } : [];
  });
}

function nthColour(index: number): string {
  return COLOURS[index % COLOURS.length];
}

export function colourOf(project: Project, { from, lead }: Pull): string {
  const signals = leadsOf(project).filter(({ colour }) => COLOURS.includes(colour));
  return lead?.colour ?? RAIL_COLOURS[from.pin] ?? nthColour(signals.length);
}

export function stateOf({ bench }: Workbench, { ends: [{ device, pin }] }: Lead): LeadState {
  const view = bench.viewOf(device) as { clips?: readonly ClipView[] } | undefined;
  const clip = view?.clips?.find((each) => each.pin === pin);
  return { level: (clip?.level ?? 0) / FULL_LEVEL, isShorted: clip?.shorted ?? false };
}

/** The pins of each device that takes leads. */
export function terminalsOf({ programs, devices }: Project): Map<string, readonly string[]> {
  const kinds = new Map(programs.map(({ id, device }) => [id, deviceKind(device)]));
  return new Map(
    devices.flatMap(({ id, program }) => {
      const terminals = kinds.get(program)?.terminals;
      return terminals ? [[id, terminals] as const] : [];
    }),
  );
}

export function describeLead({ devices }: Project, [from, to]: Lead["ends"]): string {
  return say("{pin} of device {device} to {otherPin} of device {otherDevice}", {
    pin: from.pin,
    device: listedNameOf(devices, from.device),
    otherPin: to.pin,
    otherDevice: listedNameOf(devices, to.device),
  });
}

/** Why no lead can join these two, if none can. */
export function objectionToLead(
  project: Project,
  from: Terminal,
  to: Terminal,
): string | undefined {
  const wire: Wire = [formatEnd(from), formatEnd(to)];
  if (wire[0] === wire[1]) return say("Choose two different pins.");
  return hasWire(project, wire) ? say("A lead joins these pins already.") : undefined;
}

export function clipOn({ store }: Workbench, from: Terminal, to: Terminal): void {
  store.edit((project) => addWire(project, [formatEnd(from), formatEnd(to)]));
}

export function takeOff({ store }: Workbench, { wire }: Lead): void {
  editWithUndoToast(store, say("The lead is taken off."), (project) => removeWire(project, wire));
}

/** Lets go of the clip in the hand. Away from every pin, that takes an old lead off. */
export function letGo(workbench: Workbench, { from, lead }: Pull, to: Terminal | undefined): void {
  if (!to) return lead && takeOff(workbench, lead);
  const [start, end] = [formatEnd(from), formatEnd(to)];
  const isBack = start === end || lead?.ends.some((each) => formatEnd(each) === end);
  if (isBack) return;
  const objection = objectionToLead(workbench.project, from, to);
  if (objection) return showToast(objection);
  if (!lead) return clipOn(workbench, from, to);
  const moved: Wire = formatEnd(lead.ends[0]) === start ? [start, end] : [end, start];
  workbench.store.edit((project) => moveWire(project, lead.wire, moved));
}
