import ts from "typescript";
import type { Choices } from "../../runtime/kernel/choices";
import { enumValueOf } from "../frontend/constants";
import type { Emitter } from "./emitter";

/** An entry under `key` if the name stands for a member of an enum, and else none. */
export function choicesOf(e: Emitter, name: ts.Node, key: string): Choices {
  const given = e.checker.getTypeAtLocation(name);
  const type = e.checker.getBaseTypeOfLiteralType(
    e.checker.getBaseConstraintOfType(given) ?? given,
  );
  const declaration = type.getSymbol()?.valueDeclaration;
  if (!declaration || !ts.isEnumDeclaration(declaration)) return [];
  const members = declaration.members.map((member): [string, number] => [
    member.name.getText(),
    Number(enumValueOf(member, e.checker)),
  ]);
  return [[key, members]];
}
