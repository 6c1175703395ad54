/** In a list that is not empty, and whose items pass the test up to some point. Else the first. */
export function lastBefore<T>(items: readonly T[], isBefore: (item: T) => boolean): T {
  let [low, high] = [0, items.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (isBefore(items[middle])) low = middle;
    else high = middle;
  }
  return items[low];
}
