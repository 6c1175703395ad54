import { roomLimits } from "./protocol";

export interface Member {
  /** The number of the radio packet that we expect from it. */
  next: number;
  present: boolean;
}

/** The other computers in a room. One that has gone is remembered, since it may come back. */
export class Members {
  private readonly byId: Map<string, Member> = new Map();

  /** `changed` is called when one comes or goes. */
  constructor(private readonly changed: () => void) {}

  get present(): number {
    return [...this.byId.values()].filter((member) => member.present).length;
  }

  /**
   * What a computer sent before we first met it is not for us, as with a real radio. A full room
   * takes no one new.
   */
  meet(id: string, next: number): Member | undefined {
    if (!this.byId.has(id)) {
      if (this.byId.size >= roomLimits.members) {
        const absent = [...this.byId].find(([, member]) => !member.present);
        if (!absent) return undefined;
        this.byId.delete(absent[0]);
      }
      this.byId.set(id, { next, present: false });
    }
    const member = this.byId.get(id);
    this.mark(member, true);
    return member;
  }

  seeOff(id: string): void {
    this.mark(this.byId.get(id), false);
  }

  /** Nobody counts as present until heard from again. It doesn't call `changed`. */
  loseSightOfAll(): void {
    for (const member of this.byId.values()) member.present = false;
  }

  private mark(member: Member | undefined, present: boolean): void {
    if (!member || member.present === present) return;
    member.present = present;
    this.changed();
  }
}
