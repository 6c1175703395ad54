import { editLesson } from "../../src/lessons/edits";
import { atStep } from "../../src/project/lesson";
import type { ProjectStore } from "../storage/project-store";

/** Leafing through a lesson is only looking, which doesn't make it one of "my projects". */
export function openStep(store: ProjectStore, step: number): void {
  store.edit((project) => editLesson(project, (lesson) => atStep(lesson, step)), {
    isProgress: true,
    isOnlyLooking: true,
  });
}
