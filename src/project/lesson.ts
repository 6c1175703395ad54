// A lesson, as a project carries it. docs/lessons.md describes the keys.
import * as z from "zod/mini";
import type { ExtensionRequest } from "../../runtime/api/package";
import type { Conditions } from "../../runtime/kernel/conditions";
import type { DevicePlan } from "../../runtime/kernel/plan";
import type { Translations } from "../../runtime/words";
import { translationFor } from "../../speech/speaker";
import { bareBenchSchema } from "./bench-schema";
import { looseObject } from "./loose-object";

export const MOST_STEPS = 100;
export const LONGEST_TEXT = 20_000;

const plain = z.string().check(z.maxLength(LONGEST_TEXT));

/** Keys that hold no text are the author's own, and are kept. */
function isTranslated(byLanguage: object): boolean {
  const texts = Object.values(byLanguage).filter((each) => typeof each === "string");
  return texts.length > 0 && texts.every((each) => each.length <= LONGEST_TEXT);
}

/** The same for every reader, or by language code. */
const text = z.union([
  plain,
  z.record(z.string(), z.unknown()).check(z.refine(isTranslated)),
]) as z.ZodMiniType<string | Translations>;
const stepNumber = z.int().check(z.minimum(0));

const stepSchema = looseObject({
  title: text,
  /** Markdown, as is the hint. */
  text,
  hint: z.optional(text),
  /** The name of one of the project's checks. */
  check: z.optional(z.string()),
  /** The id of the program that the step is about. */
  program: z.optional(z.string()),
  /** A piece of that program's text, whose block the step marks and scrolls to. */
  pointAt: z.optional(z.string()),
});

const startSchema = looseObject({
  program: z.string(),
  source: z.string(),
  device: z.optional(z.string()),
  blocks: z.optional(z.record(z.string(), z.unknown())),
  blocksFor: z.optional(z.string()),
});

export const lessonSchema = looseObject({
  steps: z.array(stepSchema).check(z.minLength(1), z.maxLength(MOST_STEPS)),
  /** The types of the blocks on offer. All, if left out. */
  toolbox: z.optional(z.array(z.string())),
  /** Each program as a pupil first sees it. */
  start: z.optional(z.array(startSchema)),
  /** In a pupil's copy: the bench that the steps are checked on, whatever becomes of her own. */
  bench: z.optional(bareBenchSchema),
  progress: z.optional(looseObject({ step: stepNumber, done: z.array(stepNumber) })),
});

export type LessonText = z.infer<typeof text>;
export type Step = z.infer<typeof stepSchema>;
export type Start = z.infer<typeof startSchema> & Partial<Pick<ExtensionRequest, "uses" | "files">>;
export type Lesson = Omit<z.infer<typeof lessonSchema>, "bench" | "start"> & {
  readonly start?: Start[];
  /** The keys of the packages whose insides a pupil's copy doesn't show. */
  readonly hides?: readonly string[];
  readonly bench?: Conditions & { readonly devices: (DevicePlan & { readonly kind: string })[] };
};

/** Only a pupil's copy has a bench. In her own, the author sees everything. */
export function isHiddenIn({ lesson }: { readonly lesson?: Lesson }, key: string): boolean {
  return !!lesson?.bench && !!lesson.hides?.includes(key);
}

export function textIn(text: LessonText | undefined, language: string): string {
  return typeof text === "object" ? translationFor(text, language) : (text ?? "");
}

/** A text in several languages keeps the others. */
export function rewritten(
  text: LessonText | undefined,
  language: string,
  typed: string,
): LessonText {
  return typeof text === "object" ? { ...text, [language]: typed } : typed;
}

export function currentStep({ steps, progress }: Lesson): number {
  return Math.min(progress?.step ?? 0, steps.length - 1);
}

export function isDone({ progress }: Lesson, step: number): boolean {
  return progress?.done.includes(step) ?? false;
}

export function atStep(lesson: Lesson, step: number): Lesson {
  if (step === (lesson.progress?.step ?? 0)) return lesson;
  return { ...lesson, progress: { step, done: lesson.progress?.done ?? [] } };
}

export function withDone(lesson: Lesson, step: number): Lesson {
  if (isDone(lesson, step)) return lesson;
  const done = [...(lesson.progress?.done ?? []), step];
  return { ...lesson, progress: { step: currentStep(lesson), done } };
}

export function withoutTick(lesson: Lesson, step: number): Lesson {
  if (!isDone(lesson, step)) return lesson;
  const done = lesson.progress!.done.filter((each) => each !== step);
  return { ...lesson, progress: { ...lesson.progress!, done } };
}
