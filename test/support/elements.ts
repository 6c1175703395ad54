// Mounts elements on a real Workbench. All tests in a folder share one page, and so its compiler,
// its sandbox and its storage.
import { html, nothing, render } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { replaceProgram } from "../../src/project/edits";
import type { Project } from "../../src/project/project";
import { parseProject, projectOf } from "../../src/project/project-file";
import { floorBars, floorOverlays } from "../../web/app/floor-parts";
import { benchPanes } from "../../web/app/registry";
import "../../web/app/tool-drawer";
import { undoByKey } from "../../web/app/undo-keys";
import "../../web/bench/bench-view";
import { acceptDropsAndPastes } from "../../web/files/opening";
import { ProjectStore } from "../../web/storage/project-store";
import { closeDialogs } from "../../web/widgets/dialog";
import { hideToast } from "../../web/widgets/toast";
import { openRequested } from "../../web/workbench/routes";
import { Workbench } from "../../web/workbench/workbench";
import { eventually } from "./eventually";
import { page } from "./remote";
import { useTouchScreen } from "./touch";

export * from "./remote";
export * from "./touch";
export * from "./user";
export { eventually };

/** An element, as its place on the page would draw it. */
type Part = (workbench: Workbench) => unknown;

const DESK = `display: flex; flex: 1; flex-direction: column; min-width: 0; overflow: clip;
  background: var(--paper); container: desk / inline-size`;

export const bench: Part = (workbench) =>
  html`<bench-view
    class="on-bench"
    .panes=${benchPanes}
    .floorParts=${{ bars: floorBars, overlays: floorOverlays }}
    .workbench=${workbench}
  ></bench-view>`;

/** It brings Blockly, which takes longer to start than most tests take. */
export { render as editor } from "../../web/app/editor-area";

export const drawer: Part = (workbench) =>
  html`<tool-drawer .workbench=${workbench}></tool-drawer>`;

const stage = document.body.appendChild(document.createElement("div"));
stage.style.cssText = "display: flex; height: 100%; overflow: clip";

let mounted: { workbench: Workbench; parts: Part[] } | undefined;

/** Another than the one that was mounted, once an element has opened a project. */
export const currentWorkbench = () => mounted.workbench;

function unmount() {
  closeDialogs();
  hideToast();
  mounted?.workbench.close();
  mounted = undefined;
  render(nothing, stage);
}

function show(store: ProjectStore, parts: Part[]) {
  unmount();
  const workbench = new Workbench(store);
  mounted = { workbench, parts };
  const onDesk = parts.filter((part) => part !== bench).map((part) => part(workbench));
  const all = html`${parts.includes(bench) ? bench(workbench) : nothing}
    <div style=${DESK}>${onDesk}</div>`;
  render(keyed(workbench, all), stage);
  return workbench;
}

/** Resolves once the project runs. A dialog needs no parts: open it on the workbench. */
export async function mount(project: Project, ...parts: Part[]) {
  const workbench = show(new ProjectStore(project), parts);
  while (workbench.bench.state === "starting") await workbench.bench.changed.next();
  if (parts.includes(bench)) await page.locator("[data-device]").first().waitFor();
  return workbench;
}

export async function example(name: string) {
  return parseProject(await (await fetch(`examples/${name}.glowbench.json`)).text());
}

export const program = (source: string, device = "microbit") => projectOf("Test", device, source);

/** Changes the open program's text, with no editor. */
export function setSource({ store, program }: Workbench, source: string) {
  store.edit((project) => replaceProgram(project, { ...program, source }));
}

export async function waitVirtual({ bench }: Workbench, ms: number) {
  const until = bench.run.time + ms;
  while (bench.run.time < until) await bench.updated.next();
}

acceptDropsAndPastes(() => false);
openRequested.on(({ store, opened }) => opened(show(store, mounted.parts)));
addEventListener("keydown", (event) => mounted && undoByKey(event, mounted.workbench.store), true);

before(async () => {
  const styles = Object.assign(document.createElement("link"), { rel: "stylesheet" });
  styles.href = "main.css";
  await new Promise((resolve) => (document.head.appendChild(styles).onload = resolve));
  await document.fonts.load('1em "Nunito Variable"');
});

afterEach(async () => {
  unmount();
  await Promise.all([
    page.mouse.move(0, 0),
    page.setViewportSize({ width: 1366, height: 768 }),
    page.emulateMedia({ media: null, reducedMotion: null }),
    useTouchScreen(false),
  ]);
});
