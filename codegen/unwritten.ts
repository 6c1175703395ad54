/** A text's comments, each of which is handed out only once. */
export class Unwritten<Comment> {
  private readonly taken: Set<Comment> = new Set();

  /** `all` is in the order of the text. */
  constructor(
    readonly all: readonly Comment[],
    private readonly startOf: (comment: Comment) => number,
  ) {}

  /** Those that start in a stretch of the text, up to the first that is not accepted. */
  take(start: number, end: number, accept: (comment: Comment) => boolean = () => true): Comment[] {
    const { all, startOf, taken } = this;
    let [first, beyond] = [0, all.length];
    while (first < beyond) {
      const middle = (first + beyond) >> 1;
      if (startOf(all[middle]) < start) first = middle + 1;
      else beyond = middle;
    }
    const found: Comment[] = [];
    for (let i = first; i < all.length && startOf(all[i]) < end && accept(all[i]); i++) {
      if (!taken.has(all[i])) found.push(all[i]);
      taken.add(all[i]);
    }
    return found;
  }
}
