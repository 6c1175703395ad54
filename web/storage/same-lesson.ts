import { textIn, type Lesson, type Step } from "../../src/project/lesson";

function wording({ title, text }: Step): string {
  return `${textIn(title, "en")}\n${textIn(text, "en")}`;
}

/**
 * A lesson has no id, and its author may have mended a step since a pupil began it. So two are
 * the same if they share at least half of their steps.
 */
export function isSameLesson(a: Lesson, b: Lesson): boolean {
  const known = new Set(a.steps.map(wording));
  const shared = b.steps.filter((step) => known.has(wording(step)));
  return shared.length * 2 >= Math.max(a.steps.length, b.steps.length);
}
