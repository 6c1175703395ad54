// What the sandbox's back end needs to know of an expression's type.
import ts from "typescript";
import { keptForPackages } from "../frontend/settled";

export interface TypeFacts {
  /** Of each type in a union, or of the one. A type parameter counts as its constraint. */
  readonly flags: readonly ts.TypeFlags[];
  readonly isParameter: boolean;
  readonly isList: boolean;
  readonly isTuple: boolean;
  /** Those of its name. */
  readonly declarations: readonly ts.Declaration[];
}

export const typeFactsOf = keptForPackages((node: ts.Node, checker: ts.TypeChecker): TypeFacts => {
  const given = checker.getTypeAtLocation(node);
  const isParameter = !!(given.flags & ts.TypeFlags.TypeParameter);
  const type = isParameter ? (checker.getBaseConstraintOfType(given) ?? given) : given;
  const types = type.isUnion() ? type.types : [type];
  return {
    flags: types.map(({ flags }) => flags),
    isParameter,
    isList: types.every((each) => checker.isArrayType(each)),
    isTuple: checker.isTupleType(type),
    declarations: type.getSymbol()?.declarations ?? [],
  };
});
