// What each stretch of a sketch reads, changes and calls. A function may be defined far below its
// call, so the questions about this wait until all of the sketch has been read.

/** A variable, a function or a part of the device. */
export interface Subject {
  readonly key: string | number;
  /** Where it is declared. */
  readonly at: number;
  /** Each call of its function has its own. */
  readonly isLocal?: boolean;
  /** A pointer or a reference can reach it. */
  readonly isShared?: boolean;
  /** The compiler knows its value, or for a function its result. */
  readonly isConstant?: boolean;
}

/** Whatever a pointer, a reference or `this` stands for. */
export const BORROWED: Subject = { key: "what is borrowed", at: -1, isShared: true };
export const ANY_FUNCTION: Subject = { key: "any function in a variable", at: -1 };

export function ofDevice(part: string): Subject {
  return { key: `the device's ${part}`, at: -1 };
}

export interface Touched {
  readonly root?: Subject;
  /** Inside a list or an object: the item's type or the field. Different ones never overlap. */
  readonly part?: string | number;
}

export interface Touch extends Touched {
  /** To name a list or an object is not yet to read what is in it. */
  readonly kind: "names" | "reads" | "writes" | "calls";
  readonly root: Subject;
}

/** A stretch of all the touches, in the order in which they were noted. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export function overlaps(a: Touched, b: Touched): boolean {
  if (!a.root || !b.root) return false;
  const isSame =
    a.root.key === b.root.key ||
    (a.root === BORROWED && b.root.isShared === true) ||
    (b.root === BORROWED && a.root.isShared === true);
  return isSame && (a.part === undefined || b.part === undefined || a.part === b.part);
}

function distinct(touches: readonly Touch[]): Touch[] {
  const byName = touches.map((each): [string, Touch] => [
    `${each.kind} ${each.root.key} ${each.part}`,
    each,
  ]);
  return [...new Map(byName).values()];
}

export class Effects {
  private readonly log: Touch[] = [];
  private readonly bodies: Map<Subject["key"], Touch[]> = new Map();
  private readonly reached: Map<Subject["key"], Touch[]> = new Map();
  private readonly questions: (() => void)[] = [];

  note(kind: Touch["kind"], { root, part }: Touched): void {
    if (root) this.log.push({ kind, root, part });
  }

  during<T>(read: () => T): [T, Span] {
    const start = this.log.length;
    return [read(), { start, end: this.log.length }];
  }

  /** Adds to what a call of the function does. Its own locals are no concern of the caller's. */
  define(callee: Subject, touches: readonly Touch[]): void {
    const seen = distinct(touches).filter(({ root }) => !root.isLocal);
    if (!this.bodies.has(callee.key)) this.bodies.set(callee.key, []);
    for (const touch of seen) this.bodies.get(callee.key)!.push(touch);
  }

  afterwards(question: () => void): void {
    this.questions.push(question);
  }

  finish(): void {
    for (const question of this.questions) question();
  }

  /** Without what the functions that it calls do. */
  in({ start, end }: Span): Touch[] {
    return this.log.slice(start, end);
  }

  /** With what the functions that it calls do. */
  of(span: Span): Touch[] {
    return distinct(this.in(span)).flatMap((each) =>
      each.kind === "calls" ? [each, ...this.ofCall(each.root)] : each,
    );
  }

  ofCall({ key }: Subject): Touch[] {
    if (!this.reached.has(key)) {
      const callees = new Set([key]);
      const touches: Touch[] = [];
      for (const callee of callees) {
        for (const touch of this.bodies.get(callee) ?? []) {
          touches.push(touch);
          if (touch.kind === "calls") callees.add(touch.root.key);
        }
      }
      this.reached.set(key, distinct(touches));
    }
    return this.reached.get(key)!;
  }

  /** Whether it matters which of the two is worked out first. `spares` leaves a subject out. */
  clash(a: Span, b: Span, spares?: Subject): boolean {
    if (a.start === a.end || b.start === b.end) return false;
    const acts = (span: Span): boolean =>
      this.in(span).some(({ kind }) => kind === "writes" || kind === "calls");
    if (!acts(b) && !acts(a)) return false;
    const [left, right] = [a, b].map((span) =>
      this.of(span).filter(
        ({ kind, root }) => (kind === "reads" || kind === "writes") && root.key !== spares?.key,
      ),
    );
    return changes(left, right) || changes(right, left);
  }
}

/** Whether one of the touches writes to one of the places. */
export function changes(touches: readonly Touch[], places: readonly Touched[]): boolean {
  return touches.some(
    (touch) => touch.kind === "writes" && places.some((place) => overlaps(touch, place)),
  );
}

/** Whether the compiler can work out a value that is made of these. */
export function areConstant(touches: readonly Touch[]): boolean {
  return touches.every(
    ({ kind, root }) => kind !== "writes" && (root.isConstant || root === BORROWED),
  );
}
