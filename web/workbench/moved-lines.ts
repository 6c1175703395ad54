/** Where some lines of a text are after an edit. One that was edited itself keeps its number. */
export function movedLines(lines: ReadonlySet<number>, before: string, after: string): Set<number> {
  const [old, now] = [before.split("\n"), after.split("\n")];
  const most = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === now[head]) head++;
  while (tail < most - head && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const moved = [...lines].flatMap((line) => {
    if (line > old.length - tail) return line + now.length - old.length;
    if (line <= head || old.length === now.length) return line;
    const found = now.indexOf(old[line - 1], head);
    return found >= 0 && found < now.length - tail ? found + 1 : [];
  });
  return new Set(moved);
}
