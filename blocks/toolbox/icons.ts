import { element } from "../fields/html";
import { draw } from "../fields/svg";
import "./icons.css";

const ICON_FONT = '900 16px "Drawer Icons"';
/** The icon font has none here. */
const NO_ICON = "\uf8fe";

const GRID = "M5 5h.01M12 5h.01M19 5h.01M5 12h.01M12 12h.01M19 12h.01M5 19h.01M12 19h.01M19 19h.01";
const SQUARES = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z";
const BUTTON = "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16M12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4";
const BULB = "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4";
const CHIP = "M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4";
const TERMINAL = "M3 5h18v14H3zM7 9l3 3-3 3M13 15h4";
const HEXAGON = "M12 3l8 4.5v9L12 21l-8-4.5v-9z";
const DROP = "M12 3c4 5 6 8 6 11a6 6 0 0 1-12 0c0-3 2-6 6-11z";

/** Strokes on a grid of 24 by 24, by the last word of a drawer's id. */
const paths = new Map<string, string>(
  Object.entries({
    search: "M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12M15 15l5 5",
    more: "M6 9l6 6 6-6",
    loops: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 4v4.5h-4.5",
    logic: "M12 21v-8L6 6M12 13l6-7M5 10V5h5M19 10V5h-5",
    variables: "M4 8l8-4 8 4v9l-8 4-8-4zM4 8l8 4 8-4M12 12v9",
    maths: "M4 8h7M7.5 4.5v7M15 8h5M5 15l5 5M10 15l-5 5M15 15.5h5M15 19.5h5",
    text: "M5 7V5h14v2M12 5v14M9 19h6",
    lists: "M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01",
    functions: "M17 4c-3-1-4 1-4.5 4l-1 8c-.5 3-1.5 5-4.5 4M8 10h8",
    basic: SQUARES,
    display: GRID,
    input: BUTTON,
    button: BUTTON,
    buttons: BUTTON,
    led: BULB,
    leds: BULB,
    colour: DROP,
    colours: DROP,
    faces:
      "M12 8l3.5 2v4L12 16l-3.5-2v-4zM4 12h1.5M18.5 12H20M8 5l.8 1.4M16 5l-.8 1.4M8 19l.8-1.4M16 19l-.8-1.4",
    tile: HEXAGON,
    datagrams: "M3 6h18v12H3zM3 7l9 7 9-7",
    players:
      "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M3 20a6 5.5 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 15c2 1 3 2.5 3 5",
    music:
      "M9 18V6l10-2v12M9 18a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0M19 16a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0",
    radio:
      "M12 12v.01M8 8a5.5 5.5 0 0 0 0 8M16 8a5.5 5.5 0 0 1 0 8M5 5a10 10 0 0 0 0 14M19 5a10 10 0 0 1 0 14",
    game: "M7 7h10a5 5 0 0 1 0 11l-3-2h-4l-3 2A5 5 0 0 1 7 7zM6 12h4M8 10v4M16 12h.01",
    images: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 4M16 9h.01",
    pins: "M9 3v5M15 3v5M6 8h12v3a6 6 0 0 1-12 0zM12 17v4",
    serial: TERMINAL,
    console: TERMINAL,
    control: "M4 7h16M4 17h16M9 4v6M15 14v6",
    motors: "M3 8h13v9H3zM16 12.5h5M7 8V5h5v3",
    arduino: CHIP,
    sensors: "M10 14V5a2 2 0 0 1 4 0v9a4 4 0 1 1-4 0z",
    time: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16M12 8v4l3 2",
    cloud: "M7 18a4 4 0 0 1-.5-8 6 6 0 0 1 11.5 1 3.5 3.5 0 0 1-.5 7z",
    signals: "M13 3L5 14h6l-1 7 8-11h-6z",
  }),
);

/** Its measures would not do: many an icon is just as large as the box for a missing one. */
function pictureOf(sign: string): string {
  const canvas = Object.assign(document.createElement("canvas"), { width: 20, height: 20 });
  const context = canvas.getContext("2d")!;
  context.font = ICON_FONT;
  context.fillText(sign, 0, 16);
  return canvas.toDataURL();
}

/** The font is fetched when the first of its signs is shown. */
async function canShow(sign: string): Promise<boolean> {
  if (!/\p{Co}/u.test(sign)) return true;
  const fonts = await document.fonts.load(ICON_FONT, sign).catch(() => []);
  return fonts.length > 0 && pictureOf(sign) !== pictureOf(NO_ICON);
}

/** `sign` is an extension's own icon. Ours takes its place if that can't be shown. */
export function drawerIcon(id: string, sign?: string): SVGElement {
  const icon = draw("svg", { class: "drawer-icon", viewBox: "0 0 24 24", "aria-hidden": "true" });
  const ours = draw("path", { d: paths.get(id.split("-").at(-1)!) ?? CHIP }, icon);
  if (!sign) return icon;
  const text = draw("text", { class: "icon-sign", x: 12, y: 12 });
  text.textContent = sign;
  ours.replaceWith(text);
  void canShow(sign).then((can) => can || text.replaceWith(ours));
  return icon;
}

/** For a part of a drawer. As text, the letter would be taken for a part of the row's label. */
export function letterIcon(letter: string): Element {
  return element("span", { class: "drawer-icon", "data-letter": letter, "aria-hidden": "true" });
}
