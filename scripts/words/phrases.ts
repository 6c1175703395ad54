// Finds every English text that a reader can meet: in the source, in the packages and in the examples and lessons.
import fs from "node:fs";
import ts from "typescript";
import type { Package } from "../../runtime/api/package";
import { builtInPackages } from "../../runtime/generated/packages";
import type { Phrase } from "../../runtime/words";
import { catalogueKey } from "../../speech/speaker";
import { exampleCards, loadExample } from "../../src/node/shipped/examples";
import { lessonCards, loadLesson } from "../../src/node/shipped/lessons";
import { offeredExtensions } from "../library/offered";
import { findFiles } from "../find-files";
import { phrasesOfProject } from "../shipped/wording";

const FOLDERS = ["runtime", "speech", "blocks", "codegen", "src", "web"];
/** These make phrases of what they are given. */
const MAKERS = ["runtime/words.ts", "speech/reader.ts", "src/node/shipped/shelf.ts"];

const PHRASE_KEYS = ["id", "values", "context"];

export interface UsedPhrase extends Phrase {
  /** The folders that use it, as a hint for translators. */
  readonly usedIn: Set<string>;
}

function phraseOf(call: ts.CallExpression, file: ts.SourceFile): Phrase | undefined {
  const callee = call.expression.getText(file);
  if (!["words", "wordsAs", "say"].includes(callee)) return undefined;
  const [context, id] = callee === "wordsAs" ? call.arguments : [undefined, call.arguments[0]];
  if (ts.isStringLiteralLike(id) && (!context || ts.isStringLiteralLike(context))) {
    return { id: id.text, ...(context && { context: context.text }) };
  }
  const isPassedOn = callee === "say" && !ts.isTemplateExpression(id);
  if (isPassedOn || MAKERS.includes(file.fileName.replaceAll("\\", "/"))) return undefined;
  throw new Error(`${file.fileName}: write the English out in ${call.getText(file)}`);
}

function phrasesIn(fileName: string): Phrase[] {
  const file = ts.createSourceFile(
    fileName,
    fs.readFileSync(fileName, "utf8"),
    ts.ScriptTarget.Latest,
  );
  const found: Phrase[] = [];
  const visit = (node: ts.Node): void => {
    const phrase = ts.isCallExpression(node) && phraseOf(node, file);
    if (phrase) found.push(phrase);
    ts.forEachChild(node, visit);
  };
  visit(file);
  return found;
}

/** A category has an `id` too, but beside other keys. */
function phrasesWithin(data: unknown): Phrase[] {
  if (typeof data !== "object" || data === null) return [];
  const isPhrase = "id" in data && Object.keys(data).every((key) => PHRASE_KEYS.includes(key));
  return isPhrase
    ? [{ ...(data as Phrase), values: undefined }]
    : Object.values(data).flatMap(phrasesWithin);
}

function phrasesOf({ api, categories }: Package): Phrase[] {
  return phrasesWithin([api, categories]);
}

/** Sorted by `catalogueKey`. */
export function usedPhrases(): UsedPhrase[] {
  const byKey = new Map<string, UsedPhrase>();
  const note = (phrase: Phrase, place: string): void => {
    const key = catalogueKey(phrase);
    if (!byKey.has(key)) byKey.set(key, { ...phrase, usedIn: new Set() });
    byKey.get(key)!.usedIn.add(place);
  };
  for (const file of FOLDERS.flatMap((folder) => findFiles(folder, ".ts"))) {
    for (const phrase of phrasesIn(file)) note(phrase, file.split(/[\\/]/).slice(0, -1).join("/"));
  }
  for (const one of Object.values(builtInPackages).flatMap((packages) => packages ?? [])) {
    for (const phrase of phrasesOf(one)) note(phrase, `packages/${one.key}`);
  }
  for (const { key, card, packages } of offeredExtensions()) {
    const onCard = [card.title, card.summary, card.searchWords] as Phrase[];
    for (const text of [...onCard, ...packages.flatMap(phrasesOf)]) note(text, `library/${key}`);
  }
  for (const [shelf, cards, load] of [
    ["examples", exampleCards(), loadExample],
    ["lessons", lessonCards(), loadLesson],
  ] as const) {
    for (const { name, title, summary } of cards) {
      const texts = [title as Phrase, summary as Phrase, ...phrasesOfProject(load(name))];
      for (const text of texts) note(text, `${shelf}/${name}`);
    }
  }
  return [...byKey.keys()].sort().map((key) => byKey.get(key)!);
}
