// Changes to a project's lesson.
import type { Check, Program, Project } from "../project/project";
import type { Lesson, Step } from "./lesson";

export function editLesson(project: Project, change: (lesson: Lesson) => Lesson): Project {
  const lesson = project.lesson && change(project.lesson);
  return lesson === project.lesson ? project : { ...project, lesson };
}

/** Makes the programs as they are now the ones that a pupil starts from. */
export function startingHere(project: Project): Project {
  const start = project.programs.map(({ id, source }) => ({ program: id, source }));
  return editLesson(project, (lesson) => ({ ...lesson, start }));
}

export function withNewLesson(project: Project, first: Step): Project {
  return startingHere({ ...project, lesson: { steps: [first] } });
}

/** The project as a pupil first sees it. */
export function startedAgain(project: Project): Project {
  const programs = project.programs.map((program) => {
    const start = project.lesson?.start?.find((each) => each.program === program.id);
    if (!start || start.source === program.source) return program;
    return { ...program, source: start.source, blocks: undefined, blocksFor: undefined };
  });
  return editLesson({ ...project, programs }, (lesson) => ({ ...lesson, progress: undefined }));
}

export function checkOf({ checks }: Project, { check }: Step): Check | undefined {
  return checks?.find(({ name }) => name === check);
}

export function programOf({ programs }: Project, { program }: Step): Program {
  return programs.find(({ id }) => id === program) ?? programs[0];
}
