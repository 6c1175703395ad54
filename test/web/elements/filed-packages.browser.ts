import { assert } from "@esm-bundle/chai";
import { addPackages, removePackage } from "../../../src/project/package-edits";
import { projectOf } from "../../../src/project/project-file";
import { database } from "../../../web/storage/database";
import { readDrafts } from "../../../web/storage/journal";
import {
  addProject,
  destroyBinned,
  findProject,
  historyOf,
  setBinned,
} from "../../../web/storage/library";
import { ProjectStore, unsavedStores } from "../../../web/storage/project-store";

const holding = (text: string) => ({ files: { "filed.ts": text } });
const project = (packages) => addPackages(projectOf("Big", "microbit", ""), packages);
const rename = (name: string) => (before) => ({ ...before, name });
/** Other tests' projects are in the same database. */
const filedCount = async () =>
  (await (await database()).getAll("packages")).filter(({ files }) => "filed.ts" in files).length;

async function saved(store: ProjectStore) {
  while (store.saveState === "saving") await store.changed.next();
  assert.strictEqual(store.saveState, "saved");
}

/** The edit reaches the journal, and the tab is gone before the database has it. */
function editAndClose(store: ProjectStore, change) {
  store.writing = true;
  store.edit(change);
  assert.isTrue(store.durable);
  unsavedStores.delete(store);
}

describe("packages in the browser's storage", () => {
  const made: string[] = [];
  const opened = async (packages) => {
    made.push((await addProject(project(packages))).id);
    return ProjectStore.open(made.at(-1));
  };

  afterEach(async () => {
    for (const id of made.splice(0)) await setBinned(id, true).then(() => destroyBinned(id));
    assert.strictEqual(await filedCount(), 0, "they go with the last project that has them");
  });

  it("are held once, for as long as a state has them", async () => {
    const store = await opened({ a: holding("first"), b: holding("stays") });
    const states = [store.project];
    for (const change of [rename("Two"), (it) => removePackage(it, "a")]) {
      store.edit(change, { checkpoint: true });
      await saved(store);
      states.unshift(store.project);
    }
    for (const text of ["typed", "typed on", "typed on and on"]) {
      store.edit((it) => addPackages(it, { c: holding(text) }));
      await saved(store);
    }
    assert.strictEqual(await filedCount(), 3);
    const versions = await historyOf(store.id);
    assert.deepEqual(
      versions.map((each) => each.project),
      states.slice(1),
    );
    const copy = await addProject((await findProject(store.id)).project);
    made.push(copy.id);
    await setBinned(store.id, true).then(() => destroyBinned(store.id));
    assert.deepEqual((await findProject(copy.id)).project, store.project);
  });

  it("stay out of the journal, which they would overfill, until they change", async () => {
    const store = await opened({ large: holding("x".repeat(6e6)), small: holding("old") });
    editAndClose(store, (it) => addPackages(it, { small: holding("new") }));
    const { project } = await ProjectStore.open(store.id);
    assert.isTrue(JSON.stringify(project) === JSON.stringify(store.project));
    assert.isEmpty(readDrafts());
  });

  it("come along into the copy of a closed tab whose project another has changed", async () => {
    const first = await opened({ gone: holding("needed") });
    const second = await ProjectStore.open(first.id);
    second.edit((it) => removePackage(it, "gone"));
    await saved(second);
    editAndClose(first, rename("Mine"));
    made.push(`${first.id}-${first.writer}`);
    await ProjectStore.open(first.id);
    assert.deepEqual((await findProject(made.at(-1))).project.packages, first.project.packages);
  });
});
