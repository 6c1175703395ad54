// The parts that plug into the page. Each is one entry here, and is fetched when first used.
import { hasLink } from "../../runtime/devices";
import type { LinkType } from "../../runtime/kernel/device-kind";
import { say } from "../../speech/reader";
import type { Project } from "../../src/project/project";
import { underReview } from "../marking/under-review";
import { recall } from "../rooms/saved";
import { mayDriveRobot } from "../robots/applies";
import { hasPins } from "../wires/applies";
import type { DownloadFormat, HomeShelf, HomeTool, Labelled, Pane, Tool } from "../workbench/parts";

/** The tabs of the drawer. */
export const panels: readonly (Pane & Labelled)[] = [
  {
    id: "serial",
    label: () => say("Serial"),
    icon: "terminal",
    load: () => import("../bench/serial-panel"),
  },
  {
    id: "plot",
    label: () => say("Plot"),
    icon: "plot",
    load: () => import("../plots/plot-panel"),
  },
  {
    id: "data",
    label: () => say("Data"),
    icon: "table",
    appliesTo: canLog,
    load: () => import("../plots/data-panel"),
  },
  {
    id: "count",
    label: () => say("Count"),
    icon: "count",
    appliesTo: ({ devices }) => devices.length > 1,
    load: () => import("../plots/count-panel"),
  },
  {
    id: "messages",
    label: () => say("Messages"),
    icon: "radio",
    appliesTo: usesLink("radio", "face", "cloud"),
    load: () => import("../messages/messages-panel"),
  },
  {
    id: "time",
    label: () => say("Time"),
    icon: "clock",
    load: () => import("../timeline/timeline-panel"),
  },
  {
    id: "debug",
    label: () => say("Debugger"),
    icon: "step",
    load: () => import("../debugger/debugger-panel"),
  },
  {
    id: "checks",
    label: () => say("Checks"),
    icon: "check",
    load: () => import("../checks/checks-panel"),
  },
  {
    id: "faults",
    label: () => say("Faults"),
    icon: "bolt",
    appliesTo: canHaveFaults,
    load: () => import("../faults/faults-panel"),
  },
  {
    id: "cloud",
    label: () => say("Cloud"),
    icon: "cloud",
    appliesTo: usesLink("cloud"),
    load: () => import("../cloud/cloud-panel"),
  },
  {
    id: "wiring",
    label: () => say("Wiring"),
    icon: "wires",
    appliesTo: ({ programs }) => programs.some(({ source }) => source.includes("signals.")),
    load: () => import("../wiring/wiring-panel"),
  },
];

/** Above the editor, whenever they apply. */
export const editorPanes: readonly Pane[] = [
  {
    id: "lesson",
    appliesTo: ({ lesson }) => !!lesson,
    load: () => import("../lessons/lesson-pane"),
  },
];

/** On the bench, under the devices. One may also lie over them: the bench is positioned. */
export const benchPanes: readonly Pane[] = [
  {
    id: "review",
    appliesTo: (project) => underReview.has(project),
    load: () => import("../marking/review-strip"),
  },
  {
    id: "faults",
    appliesTo: canHaveFaults,
    load: () => import("../faults/faults-strip"),
  },
  { id: "robot", appliesTo: mayDriveRobot, load: () => import("../robots/robot-offer") },
  { id: "plots", load: () => import("../plots/plots-strip") },
  {
    id: "leads",
    appliesTo: hasPins,
    load: () => import("../wires/leads-pane"),
  },
  {
    id: "packets",
    appliesTo: usesLink("radio", "cloud"),
    load: () => import("../messages/flying-packets"),
  },
  {
    id: "room",
    appliesTo: () => recall("membership") !== undefined,
    load: () => import("../rooms/room-strip"),
  },
];

const room: HomeTool = {
  label: () => say("Room"),
  icon: "people",
  load: () => import("../rooms/room-dialog"),
};

const marking: HomeTool = {
  label: () => say("Mark a class"),
  icon: "check",
  load: () => import("../marking/marking-dialog"),
};

export const tools: readonly Tool[] = [
  { ...room, place: "bar" },
  { ...marking, place: "menu" },
  {
    label: () => say("Share"),
    icon: "share",
    place: "bar",
    load: () => import("../share/share-dialog"),
  },
  {
    label: () => say("Extensions"),
    icon: "add",
    place: "menu",
    appliesTo: ({ lesson }) => !lesson?.toolbox,
    load: () => import("../extensions/extensions-dialog"),
  },
  {
    label: () => say("History"),
    icon: "history",
    place: "menu",
    load: () => import("./history-dialog"),
  },
  {
    label: () => say("Leads"),
    icon: "wires",
    place: "menu",
    appliesTo: hasPins,
    load: () => import("../wires/leads-dialog"),
  },
  {
    label: () => say("Write a lesson"),
    icon: "lesson",
    place: "menu",
    load: () => import("../lessons/lesson-editor"),
  },
];

/** In the order of the Download menu. */
export const downloadFormats: readonly DownloadFormat[] = [
  { load: () => import("../download/download-dialog") },
  { load: () => import("./project-download") },
];

/** In the home screen's header. */
export const homeTools: readonly HomeTool[] = [room, marking];

/** On the home screen, before the examples. See `shelf` and `card` in web/home/cards.ts. */
export const homeShelves: readonly HomeShelf[] = [
  async (): ReturnType<HomeShelf> => (await import("../lessons/shipped-lessons")).loadShelf(),
];

/** Another extension may bring the data logger along. */
function canLog({ programs, packages = {} }: Project): boolean {
  const configs = Object.values(packages).map(({ files }) => files["pxt.json"] ?? "");
  const asked = [...programs.flatMap(({ uses = [] }) => uses), ...configs];
  return asked.some((text) => /\b(datalogger|flashlog)\b/.test(text));
}

function canHaveFaults({ devices, faults }: Project): boolean {
  return devices.length > 1 || !!faults;
}

function usesLink(...links: readonly LinkType[]): (project: Project) => boolean {
  return (project) =>
    project.programs.some((program) => links.some((link) => hasLink(program, link)));
}
