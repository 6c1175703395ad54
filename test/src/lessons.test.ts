import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { catalogueFor } from "../../blocks/catalogue/catalogue";
import { choicesOf, reducedDrawers } from "../../blocks/catalogue/reduced-toolbox";
import { allBlocks, type BlockJson } from "../../blocks/catalogue/stored";
import { snippetBlocks } from "../../codegen/decompile/snippet";
import { deviceKind } from "../../runtime/devices";
import { hunt, judgeFor } from "../../src/checks/hunt";
import { checkOf, programOf, startedAgain, withNewLesson } from "../../src/lessons/edits";
import { textIn, withDone, type Step } from "../../src/lessons/lesson";
import { lessonNames, loadLesson } from "../../src/lessons/shipped";
import { replaceProgram } from "../../src/project/edits";
import type { Check, Project } from "../../src/project/project";
import { parseProject, projectOf, serializeProject } from "../../src/project/project-file";
import { Runner } from "../../src/run/runner";
import { planFor } from "../support/bench";
import { blocksOf, codeIn, stacksIn, textOf, workspace } from "../support/blocks";

const FENCE = /^```(blocks?)\n([^]*?)^```$/gm;
const SEEDS = 3;
/** These come with another block, or from the buttons that make names. */
const NEEDS_NO_DRAWER = /^(enum|picture|function_define|variable_(set|change)|entry:|text$)/;

const headingOf = ({ type, fields, inputs }: BlockJson) =>
  JSON.stringify([
    type,
    fields?.NAME,
    Object.values(inputs ?? {}).flatMap(({ shadow }) => shadow?.fields ?? []),
  ]);

function solutionOf(project: Project, step: Step) {
  const { source, device } = programOf(project, step);
  const [, , code] = [...textIn(step.hint, "en").matchAll(FENCE)].at(-1)!;
  return snippetBlocks(code, source, deviceKind(device), false);
}

/** Builds what a step's hint shows, as a pupil would: in the stack of the same name, or a new one. */
function solved(project: Project, step: Step): Project {
  const program = programOf(project, step);
  const stacks = stacksIn(blocksOf(program.source, program.device));
  for (const hat of solutionOf(project, step)) {
    const own = stacks.find((each) => headingOf(each) === headingOf(hat));
    if (!own) stacks.push({ ...hat, extraState: { ...hat.extraState, order: undefined } });
    else if (hat.type !== "on_start" || !own.inputs) own.inputs = hat.inputs;
    else {
      let last = own.inputs.DO.block!;
      while (last.next) last = last.next.block!;
      last.next = hat.inputs!.DO;
    }
  }
  return replaceProgram(project, {
    ...program,
    source: textOf(workspace(...stacks), program.device),
  });
}

function attempt(project: Project, check: Check) {
  return hunt([judgeFor(new Runner(), planFor(project))], check, SEEDS);
}

for (const name of lessonNames()) {
  describe(`the lesson ${name}`, () => {
    const start = parseProject(serializeProject(loadLesson(name)));
    const { steps, toolbox } = start.lesson!;
    const tasks = steps.filter(({ check }) => check);
    const kind = deviceKind(start.programs[0].device);

    it("turns green step by step, and not before, as its hints are built", async () => {
      let project = start;
      for (const step of tasks) {
        const check = checkOf(project, step)!;
        const before = await attempt(project, check);
        assert.equal(before.failed, SEEDS, `“${check.name}” passes too soon`);
        assert.equal(before.failure!.cause, "expectation");
        project = solved(project, step);
        const { failure } = await attempt(project, check);
        assert.equal(failure?.message.en, undefined, `“${check.name}”: ${failure?.message.en}`);
      }
      for (const check of project.checks!) {
        assert.equal((await attempt(project, check)).failed, 0, `“${check.name}” fails at the end`);
      }
    });

    it("starts from real blocks", () => {
      assert.deepEqual(
        start.programs.flatMap(({ source, device }) => codeIn(blocksOf(source, device))),
        [],
      );
    });

    it("offers every block that its hints show, and few others", () => {
      const catalogue = catalogueFor(kind);
      const inDrawers = new Set(choicesOf(catalogue).flatMap(({ types }) => types));
      const needed = allBlocks(tasks.flatMap((step) => solutionOf(start, step))).map(
        ({ type }) => type,
      );
      const isOffered = (type: string) => inDrawers.has(type) && toolbox!.includes(type);
      assert.deepEqual(
        needed.filter((type) => !NEEDS_NO_DRAWER.test(type) && !isOffered(type)),
        [],
      );
      assert.ok(reducedDrawers(catalogue, toolbox!).flatMap(({ blocks }) => blocks).length < 35);
    });

    it("has the same pictures in English and German, all of real blocks", () => {
      for (const step of steps) {
        const [en, de] = (["en", "de"] as const).map((language) => {
          const text = `${textIn(step.text, language)}\n${textIn(step.hint, language)}`;
          return {
            text,
            pictures: [...text.matchAll(FENCE)].map(([, fence, code]) => [fence, code]),
          };
        });
        assert.notEqual(de.text, en.text);
        assert.deepEqual(de.pictures, en.pictures);
        for (const [fence, code] of en.pictures) {
          const blocks = snippetBlocks(
            code,
            programOf(start, step).source,
            kind,
            fence === "block",
          );
          assert.deepEqual(codeIn(workspace(...blocks)), []);
        }
      }
    });
  });
}

it("starting a lesson again brings back its programs and forgets its ticks", () => {
  const start = withNewLesson(projectOf("Mine", "microbit", "let a = 1\n"), {
    title: "One",
    text: "",
  });
  const edited = replaceProgram(start, { ...start.programs[0], source: "let a = 2\n", blocks: {} });
  const again = startedAgain({ ...edited, lesson: withDone(edited.lesson!, 0) });
  assert.equal(serializeProject(again), serializeProject(start));
});

it("a project with a damaged lesson is refused, with the place", () => {
  const project = projectOf("Mine", "microbit", "");
  const open = (lesson: unknown) => () => parseProject(JSON.stringify({ ...project, lesson }));
  assert.throws(open({ steps: [] }), /“lesson.steps” is empty/);
  assert.throws(open({ steps: [{ title: "One", text: 7 }] }), /“lesson.steps\[0\].text”/);
});
