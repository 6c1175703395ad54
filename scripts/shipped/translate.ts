// A shipped project in another language. What a device couldn't take stays English.
import ts from "typescript";
import type { Speaker } from "../../speech/speaker";
import type { LogPattern } from "../../src/checks/log-condition";
import { forPupils } from "../../src/lessons/edits";
import { textIn, type Lesson, type LessonText } from "../../src/project/lesson";
import type { Expectation, Project } from "../../src/project/project";
import { codeOf, CONTEXTS, FENCE, piecesOf, wordingOf, type Piece } from "./wording";

/** The displays' font has no other characters. A quote or a backslash would end the text. */
const SHOWABLE = /^[ !#-[\]-~]+$/;

function isName(text: string): boolean {
  const scanner = ts.createScanner(ts.ScriptTarget.ES5, false, undefined, text);
  return scanner.scan() === ts.SyntaxKind.Identifier && scanner.getTokenText() === text;
}

class Translation {
  private readonly notes: Map<string, string> = new Map();
  private readonly names: Map<string, string> = new Map();
  private readonly texts: Map<string, string> = new Map();
  private readonly programs: Map<string, string> = new Map();
  private readonly enums: ReadonlySet<string>;

  constructor(project: Project, { say }: Speaker) {
    const { notes, names, texts } = wordingOf(project);
    const pieces = Object.values(codeOf(project)).flat();
    const enums = pieces.filter(({ node }) => node && ts.isEnumDeclaration(node.parent));
    this.enums = new Set(enums.map(({ text }) => text));
    const taken = new Set([...names, ...pieces.map(({ text }) => text)]);
    for (const id of notes) {
      this.notes.set(id, say({ id, context: CONTEXTS.note }).replace(/\s+/g, " ").trim());
    }
    for (const id of names) {
      const name = say({ id, context: CONTEXTS.name });
      const isText = pieces.some(({ kind, text }) => kind === "literal" && text === id);
      if (!isName(name) || taken.has(name) || (isText && !SHOWABLE.test(name))) continue;
      taken.add(name);
      this.names.set(id, name);
    }
    const ids = project.programs.map(({ id }) => id);
    const tabs = ids.map((id) => say({ id, context: CONTEXTS.program }));
    if (new Set(tabs).size === ids.length) ids.forEach((id, i) => this.programs.set(id, tabs[i]));
    for (const id of texts) {
      const text = say({ id, context: CONTEXTS.text });
      if (SHOWABLE.test(text)) this.texts.set(id, text);
    }
  }

  name(name: string): string {
    return this.names.get(name) ?? name;
  }

  program(id: string): string {
    return this.programs.get(id) ?? id;
  }

  text(text: string): string {
    return this.texts.get(text) ?? this.name(text);
  }

  code(code: string): string {
    return piecesOf(code).reduceRight(
      (done, piece) =>
        done.slice(0, piece.start) +
        this.piece(piece) +
        done.slice(piece.start + piece.text.length),
      code,
    );
  }

  /** Its code, and each name that stands alone in backticks or in bold. */
  markdown(text: string): string {
    return text
      .replace(FENCE, (_, fence: string, code: string) => fence + this.code(code))
      .replace(/(?<!`)(`|\*\*)(\w+)\1/g, (_, mark: string, name: string) =>
        [mark, this.name(name), mark].join(""),
      );
  }

  private piece({ kind, text, node }: Piece): string {
    if (kind === "note") return this.notes.get(text) ?? text;
    if (kind === "literal") return this.text(text);
    const { parent } = node!;
    if (ts.isPropertyAssignment(parent) && parent.name === node) return text;
    // After a dot, only the member of one of the program's own enums is its own.
    if (ts.isPropertyAccessExpression(parent) && parent.name === node) {
      return this.enums.has(parent.expression.getText()) ? this.name(text) : text;
    }
    return this.name(text);
  }
}

function translatedLesson(lesson: Lesson, translation: Translation, language: string): Lesson {
  // The reader may change language later on, and the program then keeps its names.
  const inAll = (text: LessonText): LessonText =>
    Object.fromEntries(
      Object.keys(text).map((each) => [each, translation.markdown(textIn(text, each))]),
    );
  const steps = lesson.steps.map(({ title, text, hint, check, program, pointAt }) => ({
    title,
    text: inAll(text),
    hint: hint && inAll(hint),
    check: check && textIn(title, language),
    program: program && translation.program(program),
    pointAt: pointAt && translation.code(pointAt),
  }));
  return { steps, toolbox: lesson.toolbox };
}

function columnOf({ logged }: Expectation): string | undefined {
  return (logged as LogPattern | undefined)?.column;
}

export function translated(project: Project, speaker: Speaker): Project {
  const { lesson, programs, devices, checks } = project;
  const translation = new Translation(project, speaker);
  const checkName = (id: string): string => {
    const step = lesson?.steps.find(({ check }) => check === id);
    return step
      ? textIn(step.title, speaker.language)
      : speaker.say({ id, context: CONTEXTS.card });
  };
  const expectation = (each: Expectation): Expectation => ({
    ...each,
    ...(each.variable && { variable: translation.name(each.variable) }),
    ...(each.serialIncludes && { serialIncludes: translation.text(each.serialIncludes) }),
    ...(columnOf(each) && {
      logged: { ...(each.logged as LogPattern), column: translation.text(columnOf(each)!) },
    }),
  });
  const bench: Project = {
    ...project,
    name: speaker.say({ id: project.name, context: CONTEXTS.card }),
    programs: programs.map((each) => ({
      ...each,
      id: translation.program(each.id),
      source: translation.code(each.source),
    })),
    devices: devices.map((each) => ({
      ...each,
      program: translation.program(each.program),
      ...(each.name && { name: speaker.say({ id: each.name, context: CONTEXTS.device }) }),
    })),
    checks: checks?.map((each) => ({
      ...each,
      name: checkName(each.name),
      expect: each.expect?.map(expectation),
    })),
  };
  if (!lesson) return bench;
  return forPupils({ ...bench, lesson: translatedLesson(lesson, translation, speaker.language) });
}

/** So that the checks of one language's copy give true marks to the copies in the others. */
export function checkingAll(edition: Project, all: readonly Project[]): Project {
  const subjectOf = (each: Expectation): string | undefined =>
    each.variable ?? each.serialIncludes ?? columnOf(each);
  const checks = edition.checks?.map((check, i) => ({
    ...check,
    expect: check.expect?.map((own, j) => {
      const subjects = new Set(all.map(({ checks }) => subjectOf(checks![i].expect![j])));
      const translations = [...subjects].flatMap((each) =>
        each && each !== subjectOf(own) ? each : [],
      );
      return translations.length > 0 ? { ...own, translations } : own;
    }),
  }));
  return { ...edition, checks };
}
