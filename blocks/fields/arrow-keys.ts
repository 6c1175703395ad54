type Focusable = HTMLElement | SVGElement;

const DIRECTIONS: Readonly<Partial<Record<string, readonly [x: number, y: number]>>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function centreOf(element: Element): [x: number, y: number] {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

/** Moves the focus to the nearest element the way an arrow key points, in any layout. */
export function followArrowKey(event: KeyboardEvent, elements: readonly Focusable[]): void {
  const direction = DIRECTIONS[event.key];
  if (!direction) return;
  event.preventDefault();
  const [dx, dy] = direction;
  const [fromX, fromY] = centreOf(event.target as Element);
  const ahead = elements.flatMap((element) => {
    const [x, y] = centreOf(element);
    const along = (x - fromX) * dx + (y - fromY) * dy;
    const aside = Math.abs((x - fromX) * dy + (y - fromY) * dx);
    return along > 1 ? [{ element, distance: along + 2 * aside }] : [];
  });
  ahead
    .sort((a, b) => a.distance - b.distance)
    .at(0)
    ?.element.focus();
}
