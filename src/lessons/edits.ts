// Changes to a project's lesson.
import { deviceKinds } from "../../runtime/devices";
import { conditionsOf } from "../../runtime/kernel/conditions";
import { limits } from "../../runtime/limits";
import { benchOf } from "../checks/checked-bench";
import { addProgram } from "../project/edits";
import type { Check, Program, Project } from "../project/project";
import { isSameData } from "../project/same-data";
import type { Lesson, Step } from "../project/lesson";
import { asStart, atStart, goesBeyond } from "../project/lesson-start";
import { keptFromPupils, withoutKept } from "./handed-out";

export function editLesson(project: Project, change: (lesson: Lesson) => Lesson): Project {
  const lesson = project.lesson && change(project.lesson);
  return lesson === project.lesson ? project : { ...project, lesson };
}

/** Makes the programs as they are now the ones that a pupil starts from, with no step done. */
export function startingHere(project: Project): Project {
  const start = project.programs.map(asStart);
  return editLesson(project, (lesson) => ({ ...lesson, start, progress: undefined }));
}

/** A lesson that was written by hand without a start begins where it was before its first edit. */
export function withStartKept(now: Project, before: Project): Project {
  if (!now.lesson || now.lesson.start || !before.lesson) return now;
  const contents = ({ programs }: Project): unknown =>
    programs.map(({ source, blocks, uses, files }) => [source, blocks, uses, files]);
  if (isSameData(contents(now), contents(before))) return now;
  return editLesson(now, (lesson) => ({ ...lesson, start: before.programs.map(asStart) }));
}

export function withNewLesson(project: Project, first: Step): Project {
  return startingHere({ ...project, lesson: { steps: [first] } });
}

/** Whether it holds anything beyond the lesson's start: a solution, or a part of one. */
export function holdsWork(project: Project): boolean {
  if (keptFromPupils(project).length > 0) return true;
  return project.programs.some((program) => goesBeyond(program, atStart(project, program)));
}

/** Each program as it began, and no ticks. */
export function startedAgain(project: Project): Project {
  const programs = project.programs.map((program) => atStart(project, program));
  return editLesson({ ...project, programs }, (lesson) => ({ ...lesson, progress: undefined }));
}

/** Also brings back the programs that were removed, each with a device. */
export function startedAgainInFull(project: Project): Project {
  let whole = project;
  for (const { program: id, device } of project.lesson?.start ?? []) {
    const isMissing = id !== "" && !whole.programs.some((each) => each.id === id);
    const kind = deviceKinds.find((each) => each.id === device);
    if (isMissing && kind && whole.devices.length < limits.devices) {
      whole = addProgram(whole, { id, device: kind.id, source: "" });
    }
  }
  return startedAgain(whole);
}

/** The copy to hand out. It has nothing of the programs but their start, and knows its bench. */
export function forPupils(project: Project): Project {
  const bench = { devices: benchOf(project).devices, ...conditionsOf(project) };
  return editLesson(withoutKept(startingHere(startedAgain(project))), (lesson) => ({
    ...lesson,
    bench,
  }));
}

/** The one form to pass a project on in. A lesson with work or ticks has two, and so gives nothing. */
export function onlyForm(project: Project): Project | undefined {
  if (!project.lesson) return project;
  return holdsWork(project) || project.lesson.progress?.done.length
    ? undefined
    : forPupils(project);
}

export function checkOf({ checks }: Project, { check }: Step): Check | undefined {
  return checks?.find(({ name }) => name === check);
}

export function programOf({ programs }: Project, { program }: Step): Program {
  return programs.find(({ id }) => id === program) ?? programs[0];
}
