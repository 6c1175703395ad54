import { Floor } from "../world/floor";
import type { Placed } from "../world/positions";
import { Table, type Face } from "../world/table";
import type { Micros } from "./clock";
import { deafDevices, type Faults } from "./faults";

/** No device runs further ahead of the bench's clock than this, whatever it is joined to. */
const MOST_RUN_AHEAD: Micros = 1000;

/** Something that joins things to each other, such as the air. */
export interface Link {
  /**
   * How far ahead of the bench's clock its ends may run: the least time that anything takes to
   * cross it. A device runs a whole slice at once, so any further and it could miss what another
   * has yet to send. Less costs more slices.
   */
  readonly runAhead: Micros;
}

/**
 * Where things are, and what joins them. It knows a thing only by its id, so it outlasts a reset,
 * and a thing needs no program.
 */
export class World {
  readonly table: Table;
  readonly floor: Floor;

  /** Only for those that a link holds to less than the most. */
  private readonly runAheads: Map<string, Micros> = new Map();
  private outOfRange: ReadonlySet<string | undefined> = new Set();
  private deaf: ReadonlyMap<string, ReadonlySet<string>> = new Map();

  constructor(onTable: readonly Placed[], onFloor: readonly Placed[], faults: Faults) {
    this.floor = new Floor(onFloor);
    this.table = new Table(onTable);
    this.setFaults(faults);
  }

  setFaults(faults: Faults): void {
    this.outOfRange = new Set(faults.outOfRange);
    this.deaf = deafDevices(faults);
  }

  /** Makes a thing an end of a link, from its next slice on. Joining again changes nothing. */
  join(link: Link, id: string): void {
    if (link.runAhead < this.runAheadOf(id)) this.runAheads.set(id, link.runAhead);
  }

  /** The least that any of its links allows. */
  runAheadOf(id: string): Micros {
    return this.runAheads.get(id) ?? MOST_RUN_AHEAD;
  }

  /** Whether radio carries from one to the other. No id stands for all outside the bench. */
  isInRange(from: string | undefined, to: string | undefined): boolean {
    return !this.outOfRange.has(from) && !this.outOfRange.has(to);
  }

  /** Whether a dead or one-way link keeps what the one sends from the other. */
  isDeafTo(from: string, to: string): boolean {
    return this.deaf.size > 0 && !!this.deaf.get(from)?.has(to);
  }

  /** Whether a fault keeps what one face sends from the face that it touches. */
  isCut(from: Face, to: Face): boolean {
    const { deaf, table } = this;
    return deaf.size > 0 && this.isDeafTo(table.ownerOf(from), table.ownerOf(to));
  }
}
