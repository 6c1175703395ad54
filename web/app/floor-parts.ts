// The parts that plug into the floor. Each is fetched when first used.
import type { OverlayPart } from "../floor/overlay";
import { wantsLeads } from "../wires/applies";
import type { Pane } from "../workbench/parts";

/** In a strip under the floor. */
export const floorBars: readonly Pane[] = [
  { id: "crowd", load: () => import("../crowd/crowd-bar") },
  { id: "leads", appliesTo: wantsLeads, load: () => import("../wires/leads-bar") },
];

/** Painted on the floor, the last on top. */
export const floorOverlays: readonly OverlayPart[] = [
  { id: "faults", load: () => import("../faults/floor-faults") },

  { id: "packets", load: () => import("../messages/spreading-packets") },
  { id: "leads", appliesTo: wantsLeads, load: () => import("../wires/floor-leads") },
];
