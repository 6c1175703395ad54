import type { Node } from "web-tree-sitter";
import { atom } from "../cpp/code";
import { fits, type NumberType } from "../numbers/number-types";
import { around, only } from "../numbers/ranges";
import { fixedNumber, namedType } from "./declarators";
import { braced, line, type Line } from "./lines";
import { field, hasWord, parts } from "./parse";
import type { Reader } from "./reader";
import { register, typeName } from "./records";
import { refuse } from "./refusals";
import { sized, type NumberCType } from "./types";
import { valueOf } from "./values";

export function enumLines(r: Reader, node: Node, body: Node, own: string | undefined): Line[] {
  const base = node.childForFieldName("base");
  const stated = base ? namedType(r, base.text) : sized(r.chip.int);
  const width: NumberType = stated?.kind === "number" ? stated.type : refuse(base!, "types");
  const enumName = own && typeName(r, own);
  const isScoped = hasWord(node, "class") || hasWord(node, "struct");
  const isUnsignedInBits = !base && !isScoped && !/=\s*-/.test(body.text);
  const type: NumberCType = { ...sized(width), enumName, isUnsignedInBits };
  const root = { key: node.startIndex, at: node.startIndex, isConstant: true };
  register(r, node, type, own);
  let next = 0;
  const memberLine = (member: Node): Line[] => {
    const name = field(member, "name");
    const written = member.childForFieldName("value");
    // The members of an `enum class` see each other.
    const value = !written
      ? next
      : isScoped && r.isAtTop
        ? r.within(`${r.space}${own}::`, Infinity, () => fixedNumber(r, written))
        : fixedNumber(r, written);
    if (!fits(around(value), width) || !fits(around(value), "int32")) refuse(member, "construct");
    const plain = enumName ? r.nameFor(name.text) : r.variableName(name);
    const constant = {
      ...valueOf(atom(enumName ? `${enumName}.${plain}` : plain), type),
      range: only(value),
      root,
    };
    if (own)
      r.declare({ text: `${own}::${name.text}`, startPosition: name.startPosition }, constant);
    if (!isScoped) r.declare(name, constant);
    const text = enumName
      ? `${plain}${value === next ? "" : ` = ${value}`},`
      : `const ${plain} = ${value}`;
    next = value + 1;
    return [line(member, text)];
  };
  const lines = r.comments.among(parts(body), body.startIndex, body.endIndex, memberLine);
  return enumName ? braced(node, `enum ${enumName}`, lines) : lines;
}
