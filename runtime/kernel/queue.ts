interface Link<T> {
  readonly item: T;
  next: Link<T> | undefined;
}

/** First in, first out. An array's `shift` takes longer the longer the array is. */
export class Queue<T extends object> {
  /** It has no link, so that a queue of one allocates nothing. */
  first: T | undefined = undefined;
  // Set from the start, so that V8 keeps them inside the object.
  private second: Link<T> | undefined = undefined;
  private last: Link<T> | undefined = undefined;

  push(item: T): void {
    if (!this.first) {
      this.first = item;
      return;
    }
    const link: Link<T> = { item, next: undefined };
    if (this.last) this.last.next = link;
    else this.second = link;
    this.last = link;
  }

  shift(): void {
    this.first = this.second?.item;
    this.second = this.second?.next;
    if (!this.second) this.last = undefined;
  }

  clear(): void {
    this.first = this.second = this.last = undefined;
  }
}
