// Declares the variables that the user made, and that no block declares.
import { argumentCounts } from "../../blocks/catalogue/api";
import { wasDeclaration, type Binding } from "../../blocks/catalogue/scopes";
import { childrenOf, type BlockNode } from "../../blocks/catalogue/tree";
import type { Writer } from "./writer";

const FIRST_VALUES = new Map([
  ["number", "0"],
  ["string", '""'],
  ["boolean", "false"],
]);

function contains(node: BlockNode, test: (node: BlockNode) => boolean): boolean {
  return test(node) || childrenOf(node).some((child) => contains(child, test));
}

/** Notes the variables that a statement names outside the functions in it. */
function touch(node: BlockNode, touched: Set<Binding | undefined>, writer: Writer): void {
  if (/^(function_(define|value)$|entry:)/.test(node.type)) return;
  touched.add(writer.names.of(node, "VAR"));
  const inside = node.declaration ? Object.values(node.values) : childrenOf(node);
  for (const child of inside) if (child) touch(child, touched, writer);
}

/** What was a declaration is one again, unless it has been moved to where it can't be. */
function findDeclarations(hats: readonly BlockNode[], writer: Writer): void {
  const touched = new Set<Binding | undefined>();
  for (const node of topLevelOf(hats)) {
    const binding = wasDeclaration(node) ? writer.names.of(node, "VAR") : undefined;
    if (binding) touch(node.values.VALUE!, touched, writer);
    if (binding?.origin === "made" && !touched.has(binding)) writer.declaring.add(node);
    touch(node, touched, writer);
  }
}

function topLevelOf(hats: readonly BlockNode[]): BlockNode[] {
  return hats.flatMap((hat) => (hat.type === "on_start" ? hat.bodies.DO : [hat]));
}

/** A variable's first `set` can declare it, if nothing could read the variable before. */
function findDeclaringSets(hats: readonly BlockNode[], writer: Writer): void {
  const runsOtherCode = (node: BlockNode): boolean =>
    node.type.startsWith("code_") ||
    node.type === "function_call" ||
    writer.names.of(node, "VAR")?.role === "function";
  const running = hats.filter(
    ({ type }) => type !== "function_define" && !type.startsWith("entry:"),
  );
  for (const node of topLevelOf(running)) {
    if (contains(node, runsOtherCode)) return;
    const binding = node.type === "variable_set" && writer.names.of(node, "VAR");
    if (!binding || binding.origin !== "made") continue;
    const isFirst = binding.mentions[0].node === node;
    const first = node.values.VALUE!;
    const readsItself = contains(first, (each) => writer.names.of(each, "VAR") === binding);
    if (isFirst && !readsItself && writer.types.of(first)) writer.declaring.add(node);
  }
}

function declaration(binding: Binding, enumsAbove: readonly BlockNode[], writer: Writer): string {
  const { api, kind } = writer.catalogue;
  const start = `let ${writer.identifiers.of(binding)}`;
  const found = writer.types.ofName(binding) ?? "number";
  // A size that came with one value must not make all the others wrap.
  const type = binding.declaredType ?? found.replace(/^u?int\d+\b/, "number");
  if (FIRST_VALUES.has(type)) return `${start} = ${FIRST_VALUES.get(type)}`;
  const typed = start + writer.annotation(type);
  if (type.endsWith("[]")) return `${typed} = []`;
  const own = writer.enumCalled(type);
  const member = own
    ? enumsAbove.includes(own.declaredBy!.node) &&
      own.declaredBy!.node.bodies.MEMBERS[0]?.fields.NAME
    : api.find("enum", type)?.members[0]?.name;
  if (member) return `${typed} = ${writer.type(type)}.${writer.identifiers.ofMember(own, member)}`;
  if (own || api.find("alias", type)?.type === "number") return `${typed} = 0`;
  if (kind.dialect !== "cpp") return `${typed} = null`;
  const maker = api.find("constructor", type);
  return maker && argumentCounts(maker).least === 0 ? `${start} = new ${type}()` : typed;
}

/** The lines that go at the top, below the enums there. */
export function declareMadeVariables(
  hats: readonly BlockNode[],
  enumsAbove: readonly BlockNode[],
  writer: Writer,
): string[] {
  findDeclarations(hats, writer);
  findDeclaringSets(hats, writer);
  return writer.names.bindings
    .filter(({ origin, isUsed }) => origin === "made" && isUsed)
    .filter(({ mentions }) => !mentions.some(({ node }) => writer.declaring.has(node)))
    .map((binding) => declaration(binding, enumsAbove, writer));
}
