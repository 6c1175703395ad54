// Plays the marble maze from its display alone: 64 colours such as "#ff0000", row by row.
export const [MARBLE, GOAL, WALL] = ["#ff0000", "#0000ff", "#00ff00"];

const STEPS = { Up: [0, -1], Down: [0, 1], Left: [-1, 0], Right: [1, 0] };

export function coloursOf(leds) {
  return leds.flat().map((rgb) => `#${Buffer.from(rgb).toString("hex")}`);
}

export function placeOf(colours, colour) {
  const index = colours.indexOf(colour);
  return { x: index % 8, y: Math.floor(index / 8) };
}

/** The shortest row of straight steps from the marble to the goal, if there is one. */
export function wayThrough(colours): string[] | undefined {
  const ways = new Map([[colours.indexOf(MARBLE), []]]);
  for (const [index, way] of ways) {
    if (colours[index] === GOAL) return way;
    for (const [name, [right, down]] of Object.entries(STEPS)) {
      const [x, y] = [(index % 8) + right, Math.floor(index / 8) + down];
      const isOpen = x >= 0 && x < 8 && y >= 0 && y < 8 && colours[y * 8 + x] !== WALL;
      if (isOpen && !ways.has(y * 8 + x)) ways.set(y * 8 + x, [...way, name]);
    }
  }
  return undefined;
}
