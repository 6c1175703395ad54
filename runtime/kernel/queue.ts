interface Link<T> {
  readonly item: T;
  next: Link<T> | undefined;
}

/** First in, first out. An array's `shift` takes longer the longer the array is. */
export class Queue<T> {
  private head: Link<T> | undefined;
  private tail: Link<T> | undefined;

  get first(): T | undefined {
    return this.head?.item;
  }

  push(item: T): void {
    const link: Link<T> = { item, next: undefined };
    if (this.tail) this.tail.next = link;
    else this.head = link;
    this.tail = link;
  }

  shift(): void {
    this.head = this.head?.next;
    if (!this.head) this.tail = undefined;
  }

  clear(): void {
    this.head = this.tail = undefined;
  }
}
