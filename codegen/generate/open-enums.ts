// Declares the enums whose members are whatever a program's blocks name, such as radio messages.
import { openMemberTypeOf, type Api } from "../../blocks/catalogue/api";
import { childrenOf, type BlockNode } from "../../blocks/catalogue/tree";
import type { OpenEnum } from "../../runtime/api/declaration";
import { asWord } from "./identifiers";

/**
 * The permutation of the boards' Pearson hash, in hex. Other numbers would be other messages.
 * The figures are those of Lancaster University's CODAL, as Microsoft's pxt has them (MIT licence).
 * The build has pxt's notice in makecode/pxt-core.LICENSE.txt.
 */
const PERMUTATION = [
  "fbaf77d7510e4fbf6731b58fba9d00e81f20373c983a11edae46a090dc5a39df",
  "3b03128c6fa6cbc486f37c5fdeb3c541b430240f6b2ee982a51e7ba1d1176110",
  "285bdb3d640ad26dfa7f168a1d6cf443cf09b2cc4a627ef9a774224dc1c87905",
  "14714723800db65e19e2e3c74b1b29f5e6e02be1b11a9b96d48eda73f1495869",
  "27723effc0c991d6a89edd949a7a0c5452a32c8be4eccdf2d90bbb929f4056ef",
  "c32a6ac67670b8ac5702ad75b0e5f7fd89b963a466932d42e7348dd3c2cef6ee",
  "386e4ef83ff0bd5d5c3335b713ab48322168654508fc53784c875536ca7dbcd5",
  "60eb88d0a281be849c262f0107fe1804d88359151c8525999550aa4406a9ea97",
].join("");

function pearson(bytes: readonly number[]): number {
  const permuted = (byte: number): number =>
    parseInt(PERMUTATION.slice(2 * byte, 2 * byte + 2), 16);
  return bytes.reduce((hash, byte) => permuted(hash ^ byte), 0);
}

/** As MakeCode numbers it, so that a board which was programmed there understands it. */
function hashOf(name: string): number {
  const [first, ...rest] = name
    .toLowerCase()
    .split("")
    .map((each) => each.charCodeAt(0) & 0xff);
  return pearson([first, ...rest]) + 256 * pearson([(first + 1) % 255, ...rest]);
}

function valueOf(member: string, { values }: OpenEnum, taken: ReadonlySet<number>): number {
  if (values === "hash") return hashOf(member);
  let value = values === "bit" ? 1 : values;
  while (taken.has(value)) value = values === "bit" ? value * 2 : value + 1;
  return value;
}

/** The names of the enum and of its member, if the block stands for one. */
export function openMemberOf({ type, fields }: BlockNode, api: Api): [string, string] | undefined {
  if (api.openEnums.size === 0) return undefined;
  const name = type.slice(openMemberTypeOf("").length);
  return type === openMemberTypeOf(name) ? [name, asWord(fields.MEMBER)] : undefined;
}

function withAllInside(node: BlockNode): BlockNode[] {
  return [node, ...childrenOf(node).flatMap(withAllInside)];
}

/** By name: the members that a package or the program's own blocks declare. */
function declaredIn(nodes: readonly BlockNode[], name: string, api: Api): Map<string, number> {
  const members = new Map(api.find("enum", name)?.members.map((each) => [each.name, each.value]));
  for (const { type, fields, bodies } of nodes) {
    if (type !== "enum_define" || fields.NAME !== name) continue;
    let value = -1;
    for (const member of bodies.MEMBERS.filter((each) => each.type === "enum_member")) {
      value = Number(member.values.VALUE?.fields.NUM ?? value + 1);
      members.set(asWord(member.fields.NAME), value);
    }
  }
  return members;
}

/** With the member that a fresh block names. */
export function firstDeclarationOf(open: OpenEnum): string {
  const [member] = open.members;
  return `enum ${open.name} { ${member} = ${valueOf(member, open, new Set())} }`;
}

/** A line for each that lacks some members. TypeScript adds these to any that it has. */
export function declareOpenEnums(hats: readonly BlockNode[], api: Api): string[] {
  const nodes = api.openEnums.size > 0 ? hats.flatMap(withAllInside) : [];
  return [...api.openEnums].flatMap(([name, open]) => {
    const members = declaredIn(nodes, name, api);
    const added = nodes.flatMap((node) => {
      const [owner, member = ""] = openMemberOf(node, api) ?? [];
      if (owner !== name || members.has(member)) return [];
      members.set(member, valueOf(member, open, new Set(members.values())));
      return `${member} = ${members.get(member)}`;
    });
    return added.length > 0 ? `enum ${name} { ${added.join(", ")} }` : [];
  });
}
