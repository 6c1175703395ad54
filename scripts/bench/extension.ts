// How much longer an edit takes to reach the LED when the program uses a long extension.
import { loadExample } from "../../src/node/shipped/examples";
import type { Project } from "../../src/project/project";
import { toLinkHash } from "../../src/project/share-link";
import { withGlowbench } from "./browser";
import { noteInputs, timeEdit, withMarker } from "./editors";
import { figure, median, type Figure } from "./figures";
import { glowbenchEditor } from "./glowbench-editor";
import { longExtension } from "./long-extension";

const VISITS = Number(process.env.VISITS ?? 3);
const LINES = 3000;

const kit = longExtension(LINES);

/** The pong that `editor` edits, and perhaps a call of the extension before it. */
function pong(call?: string): Project {
  const example = loadExample("radio-pong");
  const [{ id, device, source }] = example.programs;
  const program = { id, device, source: withMarker((call ?? "") + source) };
  if (!call) return { ...example, programs: [program] };
  return { ...example, packages: { kit: kit.stored }, programs: [{ ...program, uses: ["kit"] }] };
}

function timeEdits(project: Project): Promise<number[]> {
  return withGlowbench(async (page, url) => {
    await noteInputs(page);
    await page.goto(new URL(toLinkHash(project), url).href);
    const editor = glowbenchEditor(page, url);
    await editor.lit(0);
    const times = [];
    for (const x of [1, 2, 3, 4]) times.push(await timeEdit(page, editor, x));
    return times;
  });
}

export async function* measure(): AsyncIterable<Figure> {
  const shares = ["a tenth", "all"] as const;
  const projects = [pong(), ...shares.map((share) => pong(kit.call(share)))];
  const times = projects.map((): number[] => []);
  // Taking turns spreads whatever else the computer is doing over all.
  for (let turn = 0; turn < VISITS; turn++)
    for (const [i, project] of projects.entries()) times[i].push(...(await timeEdits(project)));
  const [without, ...others] = times.map(median);
  yield figure("a block edited to the LED changing", without, "ms");
  for (const [i, share] of shares.entries()) {
    yield figure(`  with a 3,000-line extension, of which it uses ${share}`, others[i], "ms");
    yield figure("  against none", others[i] / without, "×", { atMost: 1.5 });
  }
}
