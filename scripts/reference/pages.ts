// The API reference, from the same declarations that the checker and the blocks come from.
import { blockTypeOf, isCallable, isMember } from "../../blocks/catalogue/api";
import { lastPartOf, ownerOf } from "../../blocks/catalogue/api";
import { catalogueFor, type Catalogue } from "../../blocks/catalogue/catalogue";
import { itemsOf } from "../../blocks/catalogue/layout";
import { examplesFor } from "../../codegen/help/examples";
import type { Declaration, Param } from "../../runtime/api/declaration";
import { deviceKinds } from "../../runtime/devices";
import { environmentOf } from "../../runtime/environment";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import { inEnglish } from "../../speech/speaker";
import { offeredExtensions, type Offered } from "../library/offered";

export const REFERENCE_FOLDER = "docs/api";

const NOTICE = "<!-- Written by `npm run reference` from the declarations in runtime/. -->";
const LIBRARY_NOTICE = "<!-- Written by `npm run reference` from library/. -->";

const code = (text: string): string => `\`${text}\``;
const prose = (text: string): string => text.replace(/[*_<[]/g, "\\$&");

function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [head, head.map(() => "---"), ...rows].map(line).join("\n");
}

function paramText({ name, optional, type }: Param): string {
  return `${name}${optional ? "?" : ""}: ${type}`;
}

function signatureOf(declaration: Declaration, { api }: Catalogue): string {
  const { name, kind } = declaration;
  const object = (): string =>
    api.variableFor(api.find("class", ownerOf(name)) ?? { name: ownerOf(name) });
  const written = isMember(declaration) ? `${object()}.${lastPartOf(name)}` : name;
  if (!isCallable(declaration))
    return "type" in declaration ? `${written}: ${declaration.type}` : written;
  const { params = [], returns = "void" } = declaration;
  const call = `${kind === "constructor" ? "new " : ""}${written}(${params.map(paramText).join(", ")})`;
  return returns === "void" ? call : `${call}: ${returns}`;
}

/** The words on a declaration's block, with its inputs in brackets. */
function wordingOf(declaration: Declaration, catalogue: Catalogue): string {
  if (!("block" in declaration) || !declaration.block) return "";
  const words = itemsOf(catalogue.layoutOf(blockTypeOf(declaration)), inEnglish).flatMap((item) => {
    if (item.part === "label") return prose(item.text);
    if (item.part !== "value") return [];
    return `(${item.name === "this" ? lastPartOf(item.type) : item.name})`;
  });
  return words.join(" ");
}

function callSections(listed: readonly Declaration[], catalogue: Catalogue): string[] {
  const groups = new Map<string, string[][]>();
  for (const each of listed.filter(
    (one) => isCallable(one) || one.kind === "constant" || one.kind === "property",
  )) {
    const owner = each.kind === "constructor" ? each.name : ownerOf(each.name);
    const title = owner || inEnglish(catalogue.layoutOf(blockTypeOf(each)).category.name);
    const row = [
      code(signatureOf(each, catalogue)),
      wordingOf(each, catalogue),
      prose(inEnglish(each.help)),
    ];
    groups.set(title, [...(groups.get(title) ?? []), row]);
  }
  return [...groups].flatMap(([title, rows]) => [
    `## ${title}`,
    table(["TypeScript", "Block", "What it does"], rows),
  ]);
}

/** The help's examples for the device's and the packages' calls, but for those that are only derived. */
function exampleSections(listed: readonly Declaration[], catalogue: Catalogue): string[] {
  const names = new Map<string, string[]>();
  for (const each of listed.filter((one) => "block" in one && one.block)) {
    const example = examplesFor({ type: blockTypeOf(each) }, catalogue).at(0);
    const { category } = catalogue.layoutOf(blockTypeOf(each));
    const isOwn = catalogue.environment.categories.some(({ id }) => id === category.id);
    if (!example || example.origin === "derived" || !isOwn) continue;
    names.set(example.source, [...(names.get(example.source) ?? []), code(each.name)]);
  }
  return [...names].flatMap(([source, served]) => [
    `### ${served.join(", ")}`,
    `\`\`\`ts\n${source}\`\`\``,
  ]);
}

function typeRow(declaration: Declaration): string[][] {
  const row = (form: string): string[][] => [
    [code(declaration.name), form, prose(inEnglish(declaration.help))],
  ];
  if (declaration.kind === "enum")
    return row(
      declaration.members.flatMap(({ name, refusal }) => (refusal ? [] : code(name))).join(", "),
    );
  if (declaration.kind === "alias") return row(code(declaration.type));
  return declaration.kind === "class" ? row("a class") : [];
}

function pageFor(kind: DeviceKind): string {
  const environment = environmentOf({ device: kind.id });
  const listed = environment.api.filter(({ hidden }) => !hidden);
  const entryPoints = Object.entries(kind.entryPoints ?? {}).map(([name, wording]) => [
    code(`function ${name}()`),
    inEnglish(wording),
  ]);
  const ownFunctions = [
    "## Functions that the device calls",
    table(["TypeScript", "Block"], entryPoints),
  ];
  return [
    `# ${inEnglish(kind.name)}`,
    NOTICE,
    `All that a program for the device ${code(kind.id)} can name. A call with nothing under “Block” is not in the toolbox, and its block shows its name.`,
    ...(entryPoints.length > 0 ? ownFunctions : []),
    ...callSections(listed, catalogueFor(environment)),
    "## Types",
    table(["Name", "Is", "Meaning"], listed.flatMap(typeRow)),
    "## Examples",
    ...exampleSections(listed, catalogueFor(environment)),
  ].join("\n\n");
}

const pageNameOf = ({ key }: Offered): string => `extension-${key}.md`;

function extensionPage({ key, card, environment, packages }: Offered): string {
  const catalogue = catalogueFor(environment);
  // Its own calls come before those that it brings along.
  const listed = packages
    .toReversed()
    .flatMap(({ api }) => api)
    .filter(({ hidden, name }) => !hidden && !lastPartOf(name).startsWith("_"));
  const types = listed.flatMap(typeRow);
  return [
    `# ${inEnglish(card.title)}`,
    LIBRARY_NOTICE,
    `${inEnglish(card.summary)} This [extension](../extensions.md) is built in, under the key ${code(key)}.`,
    ...callSections(listed, catalogue),
    ...(types.length > 0 ? ["## Types", table(["Name", "Is", "Meaning"], types)] : []),
    "## Examples",
    ...exampleSections(listed, catalogue),
  ].join("\n\n");
}

function indexPage(): string {
  const languages = {
    "static-typescript": "Static TypeScript",
    cpp: "TypeScript that has a C++ form",
  };
  const rows = deviceKinds.map(({ id, name, dialect }) => [
    `[${inEnglish(name)}](${id}.md)`,
    code(id),
    languages[dialect],
  ]);
  const extensions = offeredExtensions().map((each) => [
    `[${inEnglish(each.card.title)}](${pageNameOf(each)})`,
    code(each.key),
    inEnglish(each.card.summary),
  ]);
  return [
    "# API reference",
    NOTICE,
    table(["Device", "In files and the CLI", "Language"], rows),
    table(["Built-in extension", "Key", "What it is for"], extensions),
  ].join("\n\n");
}

/** By file name. */
export function referencePages(): Record<string, string> {
  const pages = deviceKinds.map((kind) => [`${kind.id}.md`, `${pageFor(kind)}\n`] as const);
  const more = offeredExtensions().map(
    (each) => [pageNameOf(each), `${extensionPage(each)}\n`] as const,
  );
  return { "README.md": `${indexPage()}\n`, ...Object.fromEntries([...pages, ...more]) };
}
