import assert from "node:assert/strict";
import { describe, it } from "node:test";
import ts from "typescript";
import { catalogueFor } from "../../blocks/catalogue/catalogue";
import { choicesOf, reducedDrawers } from "../../blocks/catalogue/reduced-toolbox";
import { allBlocks, type BlockJson } from "../../blocks/catalogue/stored";
import { snippetBlocks } from "../../codegen/decompile/snippet";
import { environmentOf } from "../../runtime/environment";
import { inEnglish } from "../../speech/speaker";
import { hunt, judgeFor } from "../../src/checks/hunt";
import { checkOf, programOf, startedAgain, withNewLesson } from "../../src/lessons/edits";
import { textIn, withDone, type Step } from "../../src/project/lesson";
import { lessonNames, loadLesson } from "../../src/node/shipped/lessons";
import { replaceProgram } from "../../src/project/edits";
import type { Check, Project } from "../../src/project/project";
import { parseProject, projectOf, serializeProject } from "../../src/project/project-file";
import { planBench } from "../../src/run/plan";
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

function hintedCode(step: Step) {
  return [...textIn(step.hint, "en").matchAll(FENCE)].at(-1)![2];
}

function solutionOf(project: Project, step: Step, code = hintedCode(step)) {
  const { source, device } = programOf(project, step);
  return snippetBlocks(code, source, environmentOf({ device }), false);
}

/** The code without one of its statements or one `else`, for each of them. */
function* halfSolutions(code: string) {
  const nodes: ts.Node[] = [ts.createSourceFile("step.ts", code, ts.ScriptTarget.Latest, true)];
  for (const node of nodes) {
    ts.forEachChild(node, (child) => void nodes.push(child));
    const { parent, pos, end } = node;
    if (!parent) continue;
    const isElse = ts.isIfStatement(parent) && parent.elseStatement === node;
    if (!isElse && !(ts.isStatement(node) && "statements" in parent)) continue;
    const rest = code.slice(0, isElse ? parent.thenStatement.end : pos) + code.slice(end);
    yield { rest, removed: node.getText() };
  }
}

/** Builds what a step's hint shows, as a pupil would: in the stack of the same name, or a new one. */
function solved(project: Project, step: Step, code?: string): Project {
  const program = programOf(project, step);
  const stacks = stacksIn(blocksOf(program.source, program.device));
  for (const hat of solutionOf(project, step, code)) {
    const own = stacks.find((each) => headingOf(each) === headingOf(hat));
    if (!own) stacks.push({ ...hat, extraState: { ...hat.extraState, order: undefined } });
    else if (hat.type !== "on_start" || !own.inputs) own.inputs = hat.inputs;
    else {
      let last = own.inputs.DO.block!;
      while (last.next) last = last.next.block!;
      last.next = hat.inputs?.DO;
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
    const environment = environmentOf(start.programs[0]);

    it("turns green step by step, and not before, as its hints are built", async () => {
      let project = start;
      for (const [index, step] of tasks.entries()) {
        const check = checkOf(project, step)!;
        const before = await attempt(project, check);
        assert.equal(before.failed, SEEDS, `“${check.name}” passes too soon`);
        assert.equal(before.failure!.cause, "expectation");
        project = solved(project, step);
        // A teacher marks a pupil who has got this far by all of the checks.
        const judge = judgeFor(new Runner(), planFor(project));
        for (const done of project.checks!.slice(0, index + 1)) {
          const { failure } = await hunt([judge], done, done === check ? SEEDS : 1);
          assert.ok(
            !failure,
            `“${done.name}” after “${check.name}”: ${failure?.message && inEnglish(failure.message)}`,
          );
        }
      }
    });

    it("stays red while any statement of a step is missing", async () => {
      let project = start;
      const unnoticed = [];
      for (const step of tasks) {
        for (const { rest, removed } of halfSolutions(hintedCode(step))) {
          const { plan } = planBench(solved(project, step, rest), 1);
          const passes = plan && !(await judgeFor(new Runner(), plan)(checkOf(project, step)!, 1));
          if (passes) unnoticed.push(`${step.check}: ${removed}`);
        }
        project = solved(project, step);
      }
      assert.deepEqual(unnoticed, []);
    });

    it("starts from real blocks", () => {
      assert.deepEqual(
        start.programs.flatMap(({ source, device }) => codeIn(blocksOf(source, device))),
        [],
      );
    });

    it("offers every block that its hints show, and few others", () => {
      const catalogue = catalogueFor(environment);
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
            environment,
            fence === "block",
          );
          assert.deepEqual(codeIn(workspace(...blocks)), []);
        }
      }
    });
  });
}

it("a step's check is not fooled by a near miss", async () => {
  const corners = hintedCode(loadLesson("first-program").lesson!.steps[2]).split("\n").slice(1, -2);
  const on = (button: string, code: string) =>
    `input.onButtonPressed(Button.${button}, function () {\n${code}\n})\n`;
  const nearMisses = [
    ["first-program", 2, "basic.showIcon(IconNames.Happy)"],
    ["first-program", 2, on("B", "basic.showIcon(IconNames.Happy)")],
    ["first-program", 3, corners.join("\n")],
    ["first-program", 4, "basic.forever(function () { steps += 1; basic.showNumber(steps) })"],
    ["radio-pong", 2, on("A", "bar_x = 0") + on("B", "bar_x = 3")],
    ["marble-maze", 4, 'function checkGoal() { cloud.publish("goal", 1); console.log("goal") }'],
    ["soccer", 5, "basic.showNumber(1)"],
  ] as const;
  for (const [name, number, code] of nearMisses) {
    const start = loadLesson(name);
    const [step, ...earlier] = start.lesson!.steps.slice(0, number).reverse();
    const before = earlier.reduceRight((project, each) => solved(project, each), start);
    const judge = judgeFor(new Runner(), planFor(solved(before, step, code)));
    assert.equal((await judge(checkOf(start, step)!, 1))?.cause, "expectation", code);
  }
});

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
