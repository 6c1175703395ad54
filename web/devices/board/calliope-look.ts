import { svg } from "lit";
import type { Point } from "../../widgets/point";
import type { BoardLook } from "./look";

const GOLD = "#e6bd5a";
const BOARD = "#0e4a5c";

/** The star's six tips, clockwise from the top left. */
const TIPS: readonly (Point & { readonly label: string })[] = [
  { label: "−", x: 96, y: 24 },
  { label: "+", x: 224, y: 24 },
  { label: "3", x: 294, y: 122 },
  { label: "2", x: 224, y: 220 },
  { label: "1", x: 96, y: 220 },
  { label: "0", x: 26, y: 122 },
];

/** From tip to tip, each side bowed towards the middle. */
const outline = TIPS.map((tip, index) => {
  const next = TIPS[(index + 1) % TIPS.length];
  const x = 160 + ((tip.x + next.x) / 2 - 160) * 0.78;
  const y = 122 + ((tip.y + next.y) / 2 - 122) * 0.78;
  return `${index === 0 ? `M${tip.x} ${tip.y}` : ""}Q${x} ${y} ${next.x} ${next.y}`;
}).join("");

export const calliopeLook: BoardLook = {
  viewBox: "0 0 320 244",
  body: svg`
    <path d="${outline}Z" fill=${BOARD} stroke="#5fa3b5" stroke-width="45" stroke-linejoin="round"/>
    <path d="${outline}Z" fill=${BOARD} stroke=${BOARD} stroke-width="42" stroke-linejoin="round"/>
    <rect x="104" y="54" width="112" height="112" rx="10" fill="#082c38"/>
    <circle cx="160" cy="32" r="9" fill="none" stroke=${GOLD} stroke-width="4"/>
    <text x="76" y="92" text-anchor="middle" font-size="15" font-weight="800" fill="#fff">A</text>
    <text x="244" y="92" text-anchor="middle" font-size="15" font-weight="800" fill="#fff">B</text>
    ${TIPS.map(
      ({ label, x, y }) => svg`
        <circle cx=${x} cy=${y} r="17" fill=${GOLD}/>
        <text x=${x} y=${y + 5} text-anchor="middle" font-size="15" font-weight="800" fill="#14151c">${label}</text>`,
    )}`,
  display: { x: 160, y: 110, pitch: 21 },
  buttons: {
    A: { x: 75, y: 122, colour: "#1f6fe0" },
    B: { x: 245, y: 122, colour: "#dd2a3c" },
  },
  touchPads: { logo: { x: 160, y: 32 }, P0: TIPS[5], P1: TIPS[4], P2: TIPS[3], P3: TIPS[2] },
  rings: { P0: TIPS[5], P1: TIPS[4], P2: TIPS[3], P3: TIPS[2], "3V": TIPS[1], GND: TIPS[0] },
  // C4 to C18, in a row between the two lower tips.
  smallPin: (name) => ({ x: 160 + (Number(name.slice(1)) - 11) * 6, y: 208 }),
  speaker: { x: 294, y: 30 },
  rgbLeds: [
    { x: 134, y: 188 },
    { x: 160, y: 188 },
    { x: 186, y: 188 },
  ],
};
