// A small board in each of its gestures.
import type { Stroke } from "../../../api/controls";

const BODY = "M-7-8h14a3 3 0 0 1 3 3v13h-3v-2h-2v2h-4v-2h-2v2h-4v-2h-2v2h-3v-13a3 3 0 0 1 3-3z";
const LOGO = "M-1.6-6.6h3.2a1.2 1.2 0 0 1 0 2.4h-3.2a1.2 1.2 0 0 1 0-2.4z";
const BUTTONS = "M-8.5-1h2.6v2.6h-2.6zM5.9-1h2.6v2.6h-2.6z";
const LEDS = [-3.4, -0.8, 1.8]
  .flatMap((x) => [-2.8, -0.3, 2.2].map((y) => `M${x} ${y}h1.6v1.6h-1.6z`))
  .join("");
const CHIPS = "M-7-4h5v5h-5zM2-6.5h5v3h-5zM1 0h3v3h-3z";

function board(transform: string, face: string = LOGO + BUTTONS + LEDS): Stroke[] {
  return [
    { look: "body", d: BODY, transform },
    { look: "detail", d: face, transform },
  ];
}

const motion = (d: string): Stroke => ({ look: "motion", d });

const LYING = "skewX(-25) scale(1.1 .6)";

/** A knock, with more rays for a harder one. */
function knock(rays: number): Stroke[] {
  const ray = (index: number): Stroke => ({
    ...motion("M0-14v3"),
    transform: `translate(15 15) rotate(${(index * 360) / rays})`,
  });
  return [
    ...board("translate(15 15) scale(.75)"),
    ...Array.from({ length: rays }, (_, i) => ray(i)),
  ];
}

export const gestureDrawings: Readonly<Record<string, readonly Stroke[]>> = {
  Shake: [
    ...board("translate(15 15) rotate(-12) scale(.85)"),
    motion("M4 10l-2.5 2.5l2.5 2.5l-2.5 2.5l2.5 2.5M26 10l2.5 2.5l-2.5 2.5l2.5 2.5l-2.5 2.5"),
  ],
  LogoUp: [...board("translate(15 20)"), motion("M15 9v-7m-3 3l3-3l3 3")],
  LogoDown: [...board("translate(15 10) rotate(180)"), motion("M15 21v7m-3-3l3 3l3-3")],
  ScreenUp: [
    ...board(`translate(15 21) ${LYING}`),
    motion("M15 12v-8m-3 3l3-3l3 3M8 12l-2-3M22 12l2-3"),
  ],
  ScreenDown: [
    ...board(`translate(15 9) ${LYING}`, CHIPS),
    motion("M15 18v8m-3-3l3 3l3-3M8 18l-2 3M22 18l2 3"),
  ],
  TiltLeft: [
    ...board("translate(17 18) rotate(-30) scale(.95)"),
    motion("M15 3q-10 0-12 9m-1.5-4l1.5 4l3.5-2.5"),
  ],
  TiltRight: [
    ...board("translate(13 18) rotate(30) scale(.95)"),
    motion("M15 3q10 0 12 9m1.5-4l-1.5 4l-3.5-2.5"),
  ],
  FreeFall: [...board("translate(15 20) rotate(10) scale(.9)"), motion("M9 3v6M15 1v8M21 4v6")],
  ThreeG: knock(3),
  SixG: knock(6),
  EightG: knock(8),
};
