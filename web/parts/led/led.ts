import { html } from "lit";
import { FULL_LEVEL } from "../../../runtime/links/drive";
import { colours, type LedView } from "../../../runtime/parts/led/view";
import { say } from "../../../speech/reader";
import { fillDisc } from "../../devices/small-picture";
import { choiceField } from "../fields";
import type { PartPicture } from "../picture";

const LOOKS: Readonly<Record<LedView["colour"], { dark: string; lit: string; name(): string }>> = {
  red: { dark: "#6e1f26", lit: "#ff4040", name: () => say("red") },
  yellow: { dark: "#6b5c1a", lit: "#ffdf2e", name: () => say("yellow") },
  green: { dark: "#1c5a30", lit: "#35f064", name: () => say("green") },
  blue: { dark: "#22377d", lit: "#4d94ff", name: () => say("blue") },
  white: { dark: "#5d6170", lit: "#ffffff", name: () => say("white") },
};

const BULB = "M-10 10V-6a10 10 0 0 1 20 0V10h2v4H-12V10Z";

function glowOf({ level }: LedView): number {
  return level > 0 ? 0.2 + 0.8 * Math.sqrt(level / FULL_LEVEL) : 0;
}

function describe({ level }: LedView): string {
  const percent = Math.ceil((100 * level) / FULL_LEVEL);
  return level > 0 ? say("The LED is on, at {percent}%", { percent }) : say("The LED is off");
}

export const led: PartPicture<LedView> = {
  isView: ({ colour }) => colours.some((each) => each === colour),
  name: () => say("LED"),
  draw(view) {
    const { dark, lit } = LOOKS[view.colour];
    return html`<svg
      viewBox="-32 -30 64 64"
      role="img"
      aria-label=${describe(view)}
      data-level=${view.level}
    >
      <path d="M-4 14V33M4 14V29" stroke="#c9ccd6" stroke-width="2" />
      <path d=${BULB} fill=${dark} />
      <g fill=${lit} opacity=${glowOf(view)}>
        <circle cy="-2" r="27" opacity="0.14" />
        <circle cy="-2" r="20" opacity="0.24" />
        <path d=${BULB} />
        <ellipse cy="-2" rx="4.5" ry="7" fill="#fff" opacity="0.7" />
      </g>
      <path d="M-6-4a6 6 0 0 1 4-8" fill="none" stroke="#fff8" stroke-width="1.6" />
    </svg>`;
  },
  settings(view, plan, setUp) {
    const choices = colours.map((colour) => [colour, LOOKS[colour].name()] as const);
    const chosen = colours.find((colour) => colour === plan?.colour) ?? view.colour;
    return choiceField(say("Colour"), choices, chosen, (colour) => setUp({ colour }));
  },
  clippable: {
    sample: { kind: "led", pin: "P0", colour: "red", on: true, level: FULL_LEVEL },
    pins: [{ key: "pin", label: () => say("Pin"), suits: ["digital-out", "analog-out"] }],
    advice: () => say("It lights up when the program sets its pin to 1. An analog value dims it."),
  },
  small: {
    size: () => [17, 17],
    paint(pen, view, [left, top]) {
      const [middle, { dark, lit }] = [{ x: left + 8.5, y: top + 8.5 }, LOOKS[view.colour]];
      fillDisc(pen, middle, 6, dark);
      pen.globalAlpha = glowOf(view);
      fillDisc(pen, middle, 9.5, `${lit}55`);
      fillDisc(pen, middle, 6, lit);
    },
  },
};
