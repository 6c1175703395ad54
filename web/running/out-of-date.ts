// Whether a run can follow an edit of the bench as it plays on, or has to start again.
import { conditionsOf } from "../../runtime/kernel/conditions";
import { markingsOf } from "../../runtime/world/strokes";
import { tilesOf } from "../../src/project/floor-places";
import type { Project, ProjectDevice } from "../../src/project/project";
import { isSameData } from "../../src/project/same-data";
import { leadTo } from "../devices/places";
import type { FaultKeeper } from "./fault-keeper";
import type { Run } from "./run";
import { actsBetween, stancesAfter } from "./stances";
import type { TableKeeper } from "./table-keeper";

interface BenchState {
  readonly isRecording: boolean;
  readonly isStuck: boolean;
  readonly shownDevices: readonly ProjectDevice[];
  readonly table: TableKeeper;
  readonly faultKeeper: FaultKeeper;
}

/** The devices, without all that can change while they run: their names, and their stances. */
function lineUp(project: Project): object[] {
  const tiles = new Set(tilesOf(project));
  return project.devices.map((device) => ({
    ...device,
    name: undefined,
    ...(!tiles.has(device) && { at: undefined, heading: undefined, wanders: undefined }),
  }));
}

/** A board's robot and its parts are put together when a run begins. */
function areFittingsOutOfDate(before: Project, now: Project): boolean {
  const fitted = new Map(before.devices.map(({ id, robot, parts }) => [id, { robot, parts }]));
  return now.devices.some(
    ({ id, robot, parts }) => fitted.has(id) && !isSameData(fitted.get(id), { robot, parts }),
  );
}

/** A check has one floor from its start, and a replay takes no further inputs. */
function canFloorFollow(run: Run, { isRecording, table }: BenchState): boolean {
  return !isRecording && (table.canCatchUp || table.owedOnFloor(run).length === 0);
}

function areConditionsOutOfDate(
  run: Run,
  before: Project,
  now: Project,
  bench: BenchState,
): boolean {
  const fixed = (each: Project): object => ({
    ...conditionsOf(each),
    faults: undefined,
    floor: each.floor?.size,
  });
  if (!isSameData(fixed(now), fixed(before))) return true;
  const isRedrawn = !isSameData(markingsOf(now.floor), markingsOf(before.floor));
  if (isRedrawn && !canFloorFollow(run, bench)) return true;
  if (isSameData(now.faults, before.faults)) return false;
  return bench.isRecording || bench.isStuck || !bench.faultKeeper.canFollow(run, before);
}

/** `before` is the latest project that the run is known to stand for. */
export function isBenchOutOfDate(
  run: Run,
  before: Project,
  now: Project,
  bench: BenchState,
): boolean {
  const { isRecording, shownDevices } = bench;
  if (areConditionsOutOfDate(run, before, now, bench)) return true;
  if (now.devices === before.devices) return false;
  if (areFittingsOutOfDate(before, now)) return true;
  const isSameLineUp = isSameData(lineUp(now), lineUp(before));
  if (!isSameLineUp && (isRecording || !leadTo(run.plan, run.moves, shownDevices))) return true;
  if (actsBetween(stancesAfter(before), stancesAfter(now)).length === 0) return false;
  return !canFloorFollow(run, bench);
}
