import { html, type TemplateResult } from "lit";
import "./icons.css";

/** Strokes on a grid of 24 by 24. */
const paths = {
  add: "M12 5v14M5 12h14",
  all: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 17l2 2 4-5",
  back: "M19 12H5M11 6l-6 6 6 6",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  blocks: "M4 4h16v6h-8v2H8v-2H4zM4 14h2v2h8v-2h3v6H4z",
  bolt: "M13 3L5 14h6l-1 7 8-11h-6z",
  both: "M4 5h16v14H4zM12 5v14",
  bug: "M8 10a4 4 0 0 1 8 0v6a4 4 0 0 1-8 0zM9 4l1 2M15 4l-1 2M4 8l4 2M20 8l-4 2M3 14h5M16 14h5M5 20l3-2M19 20l-3-2",
  cards: "M5 3h14v8H5zM5 14h14v7H5z",
  check: "M5 13l4 4L19 7",
  chip: "M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 3",
  close: "M6 6l12 12M18 6L6 18",
  cloud: "M7 18a4 4 0 0 1-.5-8 6 6 0 0 1 11.5 1 3.5 3.5 0 0 1-.5 7z",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  contrast: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18v18M15 5v14M18 7v10",
  choose: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M8.5 12l2.5 2.5 4.5-5",
  count: "M4 20h16M7 20v-6M12 20V5M17 20v-9",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  down: "M6 9l6 6 6-6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  eight: "M12 12C9 6 2 6 2 12s7 6 10 0 10-6 10 0-7 6-10 0",
  error: "M8 3h8l5 5v8l-5 5H8l-5-5V8zM12 8v5M12 16.5v.01",
  expand: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  file: "M6 3h8l5 5v13H6zM14 3v5h5",
  floor: "M3 4h18v16H3zM8 9v.01M15 8v.01M11 15v.01M17 15v.01",
  flower:
    "M12 3l4 2.3v4.6l-4 2.3-4-2.3V5.3zM8 9.9l-4 2.3v4.6l4 2.3 4-2.3v-4.6M16 9.9l4 2.3v4.6l-4 2.3-4-2.3",
  folder: "M3 6h6l2 2h10v11H3z",
  forward: "M5 12h14M13 6l6 6-6 6",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1-1.5 2M12 17v.01",
  history: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4l3 2",
  home: "M3 11l9-8 9 8M6 9v11h4v-6h4v6h4V9",
  keyboard: "M2 6h20v12H2zM6 10h.01M10 10h.01M14 10h.01M18 10h.01M8 14h8",
  lesson: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  line: "M3 18c9 3 4-8 9-9s8 3 9-4",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  list: "M4 6h.01M4 12h.01M4 18h.01M9 6h11M9 12h11M9 18h11",
  more: "M12 4.5a.5.5 0 1 0 0 1 .5.5 0 0 0 0-1M12 11.5a.5.5 0 1 0 0 1 .5.5 0 0 0 0-1M12 18.5a.5.5 0 1 0 0 1 .5.5 0 0 0 0-1",
  muted: "M4 9h4l5-4v14l-5-4H4zM17 9l5 6M22 9l-5 6",
  oval: "M8 6h8a6 6 0 0 1 0 12H8A6 6 0 0 1 8 6",
  pause: "M8 5v14M16 5v14",
  picture: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9v.01",
  people:
    "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2 20a7 6 0 0 1 14 0M16 4.5a3.5 3.5 0 0 1 0 6M18.5 15a6 6 0 0 1 3.5 5",
  plot: "M4 4v16h16M7 15l4-6 3 4 5-7",
  play: "M7 4l13 8-13 8z",
  power: "M12 3v9M7 6.5a8 8 0 1 0 10 0",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  radio:
    "M12 12v.01M8.5 8.5a5 5 0 0 0 0 7M15.5 8.5a5 5 0 0 1 0 7M5.5 5.5a9 9 0 0 0 0 13M18.5 5.5a9 9 0 0 1 0 13",
  record:
    "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M12 12v.01",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  restart: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 4v4.5h-4.5",
  rewind: "M6 5v14M19 5l-9 7 9 7z",
  robot: "M7 20V9a5 5 0 0 1 10 0v11zM3 12v7M21 12v7M3 16h4M17 16h4M10.5 9v.01M13.5 9v.01",
  rubber: "M9 20l-6-6L14 4l7 7-9 9zM8 9.5l7.5 7M9 20h12",
  scissors:
    "M6 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6M6 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6M8.5 8.5L21 18M8.5 15.5L21 6",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  shrink: "M9 4v5H4M15 4v5h5M9 20v-5H4M15 20v-5h5",
  sound: "M4 9h4l5-4v14l-5-4H4zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  step: "M5 5l9 7-9 7zM18 5v14",
  stop: "M6 6h12v12H6z",
  subtract: "M5 12h14",
  target: "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12M12 2v4M12 18v4M2 12h4M18 12h4M12 12v.01",
  table: "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14",
  terminal: "M3 5h18v14H3zM7 9l3 3-3 3M13 15h4",
  turn: "M12 9l2.6 1.5v3L12 15l-2.6-1.5v-3zM21 12a9 9 0 1 1-3-6.7L21 8M21 3v5h-5",
  turnLeft: "M10 21v-7a3 3 0 0 1 6 0v7zM7 16v4M19 16v4M21 10Q14 2 4 8M4 3v5h5",
  turnRight: "M14 21v-7a3 3 0 0 0-6 0v7zM17 16v4M5 16v4M3 10q7-8 17-2M20 3v5h-5",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3",
  up: "M6 15l6-6 6 6",
  usb: "M9 9V3h6v6M7 9h10v6a3 3 0 0 1-3 3h-4a3 3 0 0 1-3-3zM12 18v4",
  walk: "M13 3.5a1 1 0 1 0 0 2 1 1 0 0 0 0-2M7 13l1-3 4-1.5 2.5 3.5 3 1M12 8.5l-1 6 3.5 2.5v4M11 14.5L8 21",
  wall: "M3 5h18v14H3zM3 12h18M12 5v7M8 12v7M16 12v7",
  warning: "M12 3l10 18H2zM12 10v4M12 17.5v.01",
  wires: "M3 3h6v6H3zM15 15h6v6h-6zM6 9c0 7 12-1 12 6",
} as const;

export type IconName = keyof typeof paths;

/** These point the way that people read. Those for playing and for time keep their way. */
const FOLLOW_READING: readonly IconName[] = ["back", "forward", "undo", "redo"];

/** Decoration only: the control that holds it needs a name of its own. */
export function icon(name: IconName): TemplateResult {
  const direction = FOLLOW_READING.includes(name) ? "follows-reading" : "";
  return html`<svg class="icon ${direction}" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${paths[name]} />
  </svg>`;
}
