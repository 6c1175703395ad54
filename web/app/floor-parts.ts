// The parts that plug into the floor. Each is fetched when first used.
import { hasArena } from "../../src/project/floor-places";
import type { OverlayPart } from "../floor/overlay";
import { wantsLeads } from "../wires/applies";
import type { Pane } from "../workbench/parts";

/** In a strip under the floor. */
export const floorBars: readonly Pane[] = [
  { id: "crowd", load: () => import("../crowd/crowd-bar") },
  { id: "track", appliesTo: hasArena, load: () => import("../robots/track-bar") },
  { id: "leads", appliesTo: wantsLeads, load: () => import("../wires/leads-bar") },
];

/** Painted on the floor, the last on top. */
export const floorOverlays: readonly OverlayPart[] = [
  { id: "robots", appliesTo: hasArena, load: () => import("../robots/floor-robots") },
  { id: "faults", load: () => import("../faults/floor-faults") },
  { id: "packets", load: () => import("../messages/spreading-packets") },
  { id: "leads", appliesTo: wantsLeads, load: () => import("../wires/floor-leads") },
];
