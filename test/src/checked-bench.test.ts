import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { inEnglish } from "../../speech/speaker";
import { benchOf, onBench } from "../../src/checks/checked-bench";
import { withNewLesson } from "../../src/lessons/edits";
import { projectOf } from "../../src/project/project-file";
import { glowbenchJson, write } from "../support/cli";

/** "a=1,2 b:panel=3 c" has three programs, of which the last runs on no device. */
function projectWith(layout: string, more = {}) {
  const parts = layout.split(" ").map((part) => part.split("="));
  const programs = parts.map(([head]) => {
    const [id, device = "microbit"] = head.split(":");
    return { id, device, source: `// ${layout}` };
  });
  const devices = parts.flatMap(([, ids], i) =>
    (ids?.split(",") ?? []).map((id) => ({ id, program: programs[i].id })),
  );
  return { ...projectOf("Game", "microbit", ""), programs, devices, ...more };
}

const looksAt = (...ids: string[]) => [
  { name: "it", for: 1, expect: ids.map((device) => ({ at: 1, device, serialIncludes: "a" })) },
];

function seated(teacher, pupil, checks = looksAt(...teacher.devices.map(({ id }) => id))) {
  const { project, problems } = onBench(pupil, benchOf(teacher), checks);
  const runs = project.devices.map(({ id, program }) => `${id}:${program}`).join(" ");
  return { project, runs, said: problems.map(({ message }) => inEnglish(message)).join() };
}

describe("a pupil's programs on the teacher's bench", () => {
  const cases = [
    ["her only board is 2", "main=1", "main=2", "1:main"],
    ["she has one board of two", "main=1,2", "game=1", "1:game 2:game"],
    ["she has a board too many", "main=1,2", "main=1,2,3", "1:main 2:main"],
    ["she has a Calliope", "main=1,2", "main:calliope=1", "1:main 2:main"],
    ["she has put the first program aside", "main=1", "main new=2", "1:new"],
    ["she has a second program to try things", "main=1", "test=1 main=2", "1:main"],
    ["she has two programs where one would do", "main=1,2", "a=1 b=2", "1:a 2:b"],
    ["she has one program for both", "a=1 b=2", "both=1,2", "1:both 2:both"],
    ["her boards are swapped", "a=1 b=2", "A=2 B=1", "1:A 2:B"],
    ["one of her programs has lost its board", "a=1 b=2", "a=1 b", "1:a 2:b"],
    ["she has renamed one", "a=1 b=2", "x=4 a=3", "1:a 2:x"],
    ["she has renamed both", "a=1,3 b=2", "y=2 x=1", "1:x 3:x 2:y"],
    ["only the kinds tell", "a=1 b:panel=2", "x:panel=5 y=6", "1:y 2:x"],
  ];
  for (const [what, teacher, pupil, expected] of cases) {
    it(`when ${what}`, () => {
      const { runs, said } = seated(projectWith(teacher), projectWith(pupil));
      assert.deepEqual([runs, said], [expected, ""]);
    });
  }

  it("has the teacher's places and faults, and none of the pupil's", () => {
    const tiles = (q) => [0, 1].map((i) => ({ id: `${i + 1}`, program: "main", at: [i * q, 0] }));
    const teacher = projectWith("main:blinks", { devices: tiles(1), faults: { radioLoss: 5 } });
    const pupil = projectWith("main:blinks", { devices: tiles(3), faults: { switchedOff: ["2"] } });
    const { devices, faults } = seated(teacher, pupil).project;
    assert.deepEqual([devices[1].at, faults], [[1, 0], { radioLoss: 5 }]);
  });

  it("says so when it can't tell which program is which", () => {
    const two = projectWith("a=1 b=2");
    assert.throws(() => seated(two, projectWith("main=1")), /for “a”, “b”, and .* has “main”/);
    assert.throws(() => seated(projectWith("main=1"), projectWith("x=2 y=3")), /“x”, “y”/);
    assert.equal(seated(two, projectWith("main=1", { name: "ada-b" })).runs, "1:a 2:main");
    assert.equal(seated(two, projectWith("main=1"), looksAt("2")).runs, "1:a 2:main");
  });

  it("never lends her the teacher's solution for a program that she lacks", () => {
    const teacher = projectWith("a=1 b=2");
    const lacking = seated(teacher, projectWith("a=1"));
    assert.equal(lacking.project.programs[1].source, "");
    assert.match(lacking.said, /no program for “b”/);
    const lesson = withNewLesson(teacher, { title: "One", text: "" });
    const programs = lesson.programs.map((each) => ({ ...each, source: "// solved" }));
    const { project } = seated({ ...lesson, programs }, projectWith("a=1"));
    assert.equal(project.programs[1].source, teacher.programs[1].source);
  });

  it("leaves her own bench when the checks can't be for the teacher's", () => {
    const [teacher, pupil] = [projectWith("main=1"), projectWith("main=1,2")];
    assert.equal(seated(teacher, pupil, looksAt("2")).project, pupil);
    const alike = [{ name: "it", for: 1, expect: [{ at: 1, sameLeds: true }] }];
    assert.equal(seated(teacher, pupil, alike as never).project, pupil);
    assert.match(seated(teacher, projectWith("main:panel=1")).said, /another device/);
  });
});

it("check --checks marks a lone source and a lone board 2 on the teacher's two boards", () => {
  const source = `radio.onReceivedNumber(n => console.log("got " + n))
    input.onButtonPressed(Button.A, () => radio.sendNumber(7))`;
  const expect = [{ at: 500, device: "2", serialIncludes: "got 7" }];
  const checks = [{ name: "sends", for: 500, inputs: ["100 1 click A"], expect }];
  const teacher = write("two.glowbench.json", projectWith("main=1,2", { checks }));
  const devices = [{ id: "2", program: "main" }];
  const files = [
    write("lone.ts", source),
    write("board-2.glowbench.json", { ...projectOf("Bo", "microbit", source), devices }),
    write("wrong.ts", source.replace("7", "8")),
  ];
  const verdicts = (...more: string[]) =>
    glowbenchJson("check", ...more, "--checks", teacher, "--trusted").results.map(({ ok }) => ok);
  assert.deepEqual(verdicts(...files), [true, true, false]);
  assert.deepEqual(verdicts(files[0], "--own-bench"), [false]);
});
