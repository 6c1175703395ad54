// What is shown, what is stored and what runs must be one and the same project.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { catalogueFor } from "../../../blocks/catalogue/catalogue";
import { compileProgram } from "../../../codegen/compile";
import { generateSource } from "../../../codegen/generate/generate";
import { environmentOf } from "../../../runtime/environment";
import { faultInputsBetween, faultsAfter } from "../../../runtime/kernel/fault-inputs";
import { REMOVE } from "../../../runtime/kernel/inputs";
import { spotsOf } from "../../../src/project/floor-places";
import type { Project } from "../../../src/project/project";
import { parseProject, serializeProject } from "../../../src/project/project-file";
import { service } from "../../../web/compiler/service";
import { eventually } from "../../support/page";

/** All in one instant, but for the database. Runs in the page. */
async function look() {
  const all = (selector: string) => [...document.querySelectorAll(selector)];
  const { workbench } = document.querySelector("workbench-screen");
  const { project, bench, store, view } = workbench;
  const editor = document.querySelector("program-editor");
  const blocks = ["blocks", "both"].includes(view) ? editor.blocks.editor : undefined;
  const seen = JSON.stringify({
    project,
    open: workbench.program.id,
    shown: {
      name: document.querySelector(".project-name").value,
      badge: document.querySelector(".save-badge")?.dataset.state,
      tabs: all(".program-tab .name").map((tab) => tab.textContent),
      devices: all("bench-view [data-device]").map(({ dataset }) => dataset.device),
      tiles: document.querySelector("tile-table")?.tiles.things,
      text: ["text", "both"].includes(view) ? editor.text.editor.getValue() : undefined,
      blocks: blocks?.stacks.save(),
      isLocked: blocks?.workspace.isReadOnly(),
      isExplained: !!document.querySelector(".editor-notice.locked"),
      dialogs: all("dialog[open]").map((dialog) => dialog.textContent),
    },
    running: {
      state: bench.state,
      isTravelling: bench.isRestarting || bench.run.goal !== undefined,
      isInThePast: bench.isReplaying || bench.isRecording || bench.table.isFromReplay,
      plan: bench.run.plan,
      moves: bench.run.moves,
      spots: Object.fromEntries(project.devices.map(({ id }) => [id, bench.floor.spotOf(id)])),
      wanderers: [...bench.floor.wanderers],
      views: Object.fromEntries(project.devices.map(({ id }) => [id, bench.viewOf(id)])),
    },
  });
  const answer = (request: IDBRequest) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  if (store.saveState === "untouched") return { seen };
  const database = await answer(indexedDB.open("glowbench"));
  const saved = await answer(
    database.transaction("projects").objectStore("projects").get(store.id),
  );
  database.close();
  return { seen, stored: JSON.stringify(saved?.project ?? null) };
}

/** The same questions come up after every step. */
function remembering<Question, Answer>(answer: (question: Question) => Answer) {
  const answers = new Map<string, Answer>();
  return (question: Question) => {
    const key = JSON.stringify(question);
    if (answers.size > 100) answers.clear();
    if (!answers.has(key)) answers.set(key, answer(question));
    return answers.get(key);
  };
}

const compiled = remembering(compileProgram);
const reopened = remembering((program) => service.read(program, program.blocks, true));

/** The code of some blocks, and the loose ones, which are in no code. */
function gist(blocks, device: string) {
  const environment = environmentOf({ device });
  const isLoose = ({ type }) => catalogueFor(environment).layoutOf(type).shape !== "hat";
  const loose = (blocks.blocks?.blocks ?? []).filter(isLoose).map(({ type }) => type);
  return { source: generateSource(blocks, environment).source, loose: loose.sort() };
}

function assertShown({ project, open, shown, running }) {
  const ids = (list) => list.map(({ id }) => id);
  assert.deepEqual(shown.dialogs, [], "no dialog is left open");
  assert.equal(shown.name, project.name);
  assert.deepEqual(shown.tabs, ids(project.programs));
  assert.deepEqual(shown.devices.sort(), ids(project.devices).sort());
  // Looking at the past changes nothing, so tiles may lie elsewhere there.
  for (const { id, cell, turn } of (!running.isInThePast && shown.tiles) || []) {
    const saved = project.devices.find((device) => device.id === id);
    assert.deepEqual([id, cell, turn], [id, saved.at, saved.turn ?? 0], "a tile lies as saved");
  }
  const program = project.programs.find(({ id }) => id === open);
  if (shown.text !== undefined) assert.equal(shown.text, program.source);
  if (!shown.blocks) return;
  if (shown.isLocked) {
    assert.ok(shown.isExplained, "locked blocks say why");
    assert.equal(compiled(program).program, undefined, "only an error locks the blocks");
    return;
  }
  const { source, loose } = gist(shown.blocks, program.device);
  const isExact = program.blocks && gist(program.blocks, program.device).source === program.source;
  const saved = isExact ? program.blocks : reopened(program).blocks.blocks;
  assert.deepEqual({ source, loose }, gist(saved, program.device), "the blocks are the saved ones");
}

function assertRunning({ project, running: { state, isTravelling, plan, moves, views }, shown }) {
  assert.deepEqual([state, isTravelling], ["running", false]);
  const isGone = (id) => moves.some((move) => move.device === id && move.action === REMOVE);
  const pairs = (devices) => devices.map(({ id, program }) => `${id} runs ${program}`).sort();
  assert.deepEqual(pairs(plan.devices.filter(({ id }) => !isGone(id))), pairs(project.devices));
  for (const { id, device, source } of project.programs) {
    if (!project.devices.some(({ program }) => program === id)) continue;
    const { code, stops } = plan.programs.find((program) => program.id === id);
    const wanted = compiled({ id, device, source, debug: !!stops }).program;
    if (wanted) assert.equal(code, wanted.code, `“${id}” runs as it is written`);
  }
  const faults = faultsAfter(plan.faults ?? {}, moves);
  assert.deepEqual(faultInputsBetween(faults, project.faults ?? {}), []);
  for (const { id, cell, turn } of shown.tiles ?? []) {
    assert.deepEqual(views[id].slice(0, 3), [...cell, turn], `tile ${id} runs where it lies`);
  }
}

function assertOnFloor({ project, running: { isInThePast, plan, moves, spots, wanderers } }) {
  if (isInThePast) return;
  for (const [id, saved] of spotsOf(project)) {
    const wanders = (devices) => !!devices.find((device) => device.id === id).wanders;
    assert.equal(wanderers.includes(id), wanders(project.devices), `${id} wanders as saved`);
    const hasWalked =
      wanders(plan.devices) || moves.some((move) => move.device === id && move.action === "wander");
    if (!hasWalked) assert.deepEqual(spots[id], saved, `${id} stands as saved`);
  }
}

/** Waits until they agree, and gives the project. */
export function agreed(page: Page): Promise<Project> {
  let before: string;
  return eventually(async () => {
    const { seen, stored } = await page.evaluate(look);
    const state = JSON.parse(seen);
    if (stored) assert.deepEqual(JSON.parse(stored), state.project, "all is in the database");
    assert.equal(state.shown.badge, stored && "saved");
    assertShown(state);
    assertRunning(state);
    assertOnFloor(state);
    const file = serializeProject(state.project);
    assert.deepEqual(parseProject(file), state.project, "its file opens whole");
    const earlier = before;
    before = file;
    assert.equal(file, earlier, "the project has come to rest");
    return state.project;
  });
}
