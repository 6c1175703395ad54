import type { Bench } from "../../../kernel/bench";
import type { Random } from "../../../kernel/random";
import type { MissReason } from "../../../kernel/records";
import { metresBetween } from "../../../world/spots";
import { FAINTEST, REACHES, readingOf, strengthAt } from "./strength";

/** On a bench with more boards, those that are too far off to hear anything are not looked at. */
const ALL_CONSIDERED = 100;

/** How one packet gets to one board. */
export interface Path {
  readonly device: string;
  /** In dBm. It means nothing if the way is blocked. */
  readonly signal: number;
  readonly blocked: MissReason | undefined;
  /** Set while it is in the air, if something else is too. */
  spoilt: MissReason | undefined;
}

function open(device: string, signal: number): Path {
  return { device, signal, blocked: undefined, spoilt: undefined };
}

function closed(device: string, blocked: MissReason): Path {
  return { device, signal: 0, blocked, spoilt: undefined };
}

/** Which boards a packet gets to, and how strongly. They come in the plan's order. */
export class Coverage {
  private readonly boards: Set<string> = new Set();
  private readonly noise: Random;

  constructor(private readonly bench: Bench) {
    this.noise = bench.random("radio strength");
  }

  add(board: string): void {
    this.boards.add(board);
  }

  fromBoard(sender: string, power: number): Path[] {
    const { world } = this.bench;
    const { floor } = world;
    const reach = REACHES[power];
    const spot = floor.spotOf(sender)!;
    const isOnDesk = floor.isOnDesk(sender);
    const others =
      this.boards.size > ALL_CONSIDERED
        ? floor.neighboursOf(sender, reach).filter((id) => this.boards.has(id))
        : [...this.boards].filter((id) => id !== sender);
    return others.map((id) => {
      if (!world.isInRange(sender, id)) return closed(id, "out-of-range");
      const metres = metresBetween(spot, floor.spotOf(id)!);
      const sharesDesk = isOnDesk && floor.isOnDesk(id);
      if (metres > reach && !sharesDesk) return closed(id, "out-of-range");
      const strength = strengthAt(metres, power, this.noise);
      if (strength < FAINTEST && !sharesDesk) return closed(id, "out-of-range");
      return world.isDeafTo(sender, id) ? closed(id, "dead-link") : open(id, readingOf(strength));
    });
  }

  /** A board on another computer has no place here, so all hear it alike. */
  fromOutside(signal: number): Path[] {
    return [...this.boards].map((id) =>
      this.bench.world.isInRange(undefined, id) ? open(id, signal) : closed(id, "out-of-range"),
    );
  }
}
