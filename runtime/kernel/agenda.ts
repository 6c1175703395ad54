type Action = () => void;

/**
 * Actions by time, and at equal times by order of booking: a binary heap. It is kept in parallel
 * arrays, because with an object for each entry a large field of tiles overflows the processor's cache.
 */
export class Agenda {
  private readonly times: number[] = [];
  private readonly orders: number[] = [];
  private readonly actions: Action[] = [];
  private booked: number = 0;

  get firstTime(): number {
    return this.times.length > 0 ? this.times[0] : Infinity;
  }

  add(time: number, action: Action): void {
    let slot = this.times.length;
    this.put(slot, time, this.booked, action);
    for (let parent = (slot - 1) >> 1; slot > 0 && time < this.times[parent];) {
      this.put(slot, this.times[parent], this.orders[parent], this.actions[parent]);
      slot = parent;
      parent = (slot - 1) >> 1;
    }
    this.put(slot, time, this.booked++, action);
  }

  /** Not for an empty agenda. */
  takeFirst(): Action {
    const { times, orders, actions } = this;
    const first = actions[0];
    const last = times.length - 1;
    let slot = 0;
    for (let child = 1; child < last; child = 2 * slot + 1) {
      if (child + 1 < last && this.precedes(child + 1, child)) child++;
      if (this.precedes(last, child)) break;
      this.put(slot, times[child], orders[child], actions[child]);
      slot = child;
    }
    this.put(slot, times[last], orders[last], actions[last]);
    times.pop();
    orders.pop();
    actions.pop();
    return first;
  }

  private precedes(a: number, b: number): boolean {
    const { times, orders } = this;
    return times[a] < times[b] || (times[a] === times[b] && orders[a] < orders[b]);
  }

  private put(slot: number, time: number, order: number, action: Action): void {
    this.times[slot] = time;
    this.orders[slot] = order;
    this.actions[slot] = action;
  }
}
