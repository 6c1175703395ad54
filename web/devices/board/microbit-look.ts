import { svg } from "lit";
import type { Point } from "../../widgets/point";
import type { BoardLook } from "./look";

const GOLD = "#dcb252";
const TRIM = "#2fd0c8";
const RINGS: readonly (readonly [label: string, x: number])[] = [
  ["0", 30],
  ["1", 93],
  ["2", 160],
  ["3V", 227],
  ["GND", 290],
];

/** The narrow strips in each gap between two rings, by their numbers. P3 lies outside the first ring. */
const STRIPS: readonly (readonly number[])[] = [
  [4, 5, 6, 7],
  [8, 9, 10, 11, 12],
  [13, 14, 15, 16],
  [19, 20],
];

function smallPin(name: string): Point {
  const number = Number(name.slice(1));
  const gap = STRIPS.findIndex((numbers) => numbers.includes(number));
  if (gap < 0) return { x: 8, y: 214 };
  const [from, to] = [RINGS[gap][1] + 18, RINGS[gap + 1][1] - 18];
  const share = (STRIPS[gap].indexOf(number) + 0.5) / STRIPS[gap].length;
  return { x: from + (to - from) * share, y: 214 };
}

const edgeConnector = svg`
  <path d="M4 208H316V228a12 12 0 0 1-12 12H16a12 12 0 0 1-12-12Z" fill=${GOLD}/>
  <path d="M8 224H312" stroke="#14151c" stroke-width="32" stroke-dasharray="1.6 6"/>
  ${RINGS.map(
    ([label, x]) => svg`
      <path d="M${x - 18} 240V203a18 18 0 0 1 36 0V240Z" fill=${GOLD} stroke="#14151c" stroke-width="1.5"/>
      <circle cx=${x} cy="203" r="10.5" fill="#1b1f3b"/>
      <text x=${x} y="233" text-anchor="middle" font-size="13" font-weight="700" fill="#14151c">${label}</text>`,
  )}`;

export const microbitLook: BoardLook = {
  viewBox: "0 0 320 244",
  body: svg`
    <rect x="3" y="3" width="314" height="238" rx="22" fill="#14151c" stroke="#565c80" stroke-width="1.5"/>
    <path d="M4 66V25A21 21 0 0 1 25 4H66ZM66 46V4H108ZM108 26V4H130Z" fill=${TRIM}/>
    <rect x="137" y="15" width="46" height="25" rx="12.5" fill="none" stroke=${GOLD} stroke-width="5"/>
    <circle cx="150" cy="27.5" r="3.4" fill=${GOLD}/>
    <circle cx="170" cy="27.5" r="3.4" fill=${GOLD}/>
    <path d="M20 174H48V146Z" fill=${TRIM}/>
    <text x="40" y="171" text-anchor="middle" font-size="14" font-weight="800" fill="#14151c">A</text>
    <path d="M272 60H300L272 88Z" fill=${TRIM}/>
    <text x="280" y="74" text-anchor="middle" font-size="14" font-weight="800" fill="#14151c">B</text>
    ${edgeConnector}`,
  display: { x: 160, y: 114, pitch: 27 },
  buttons: {
    A: { x: 44, y: 117, colour: "#22232b" },
    B: { x: 276, y: 117, colour: "#22232b" },
  },
  touchPads: {
    logo: { x: 160, y: 28 },
    P0: { x: 30, y: 203 },
    P1: { x: 93, y: 203 },
    P2: { x: 160, y: 203 },
  },
  rings: Object.fromEntries(
    RINGS.map(([label, x]) => [/^\d$/.test(label) ? `P${label}` : label, { x, y: 203 }]),
  ),
  smallPin,
  speaker: { x: 280, y: 30 },
  rgbLeds: [],
};
