// What Static TypeScript asks of classes and interfaces.
import ts from "typescript";
import { baseClassOf, isStatic, nameOf } from "../syntax";
import type { Reason } from "./reasons";

export function classRule(node: ts.Node, checker: ts.TypeChecker): Reason | undefined {
  if (ts.isHeritageClause(node)) return extendsRule(node, checker);
  if (ts.isInterfaceDeclaration(node)) {
    const declarations = checker.getSymbolAtLocation(node.name)?.declarations ?? [];
    return declarations.some(ts.isClassDeclaration) ? "sharedName" : undefined;
  }
  if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.SuperKeyword) {
    const type = ts.findAncestor(node, ts.isClassDeclaration);
    return !type || inherited(type, checker).some(ts.isConstructorDeclaration)
      ? undefined
      : "baseConstructor";
  }
  if (
    ts.isParameterPropertyDeclaration(node, node.parent) &&
    ts.isClassDeclaration(node.parent.parent)
  ) {
    return memberRule(node, node.parent.parent, checker);
  }
  const isMember = ts.isClassElement(node) && ts.isClassDeclaration(node.parent);
  return isMember ? memberRule(node, node.parent, checker) : undefined;
}

function extendsRule(clause: ts.HeritageClause, checker: ts.TypeChecker): Reason | undefined {
  const { parent, token, types } = clause;
  if (token !== ts.SyntaxKind.ExtendsKeyword) return undefined;
  if (ts.isInterfaceDeclaration(parent)) {
    return types.some((type) => checker.getTypeAtLocation(type).isClass())
      ? "baseClass"
      : undefined;
  }
  const base = ts.isClassDeclaration(parent) && baseClassOf(parent, checker);
  return base && !base.getSourceFile().isDeclarationFile ? undefined : "baseClass";
}

function inherited(type: ts.ClassDeclaration, checker: ts.TypeChecker): ts.Node[] {
  const base = baseClassOf(type, checker);
  if (!base) return [];
  const parameters = base.members.find(ts.isConstructorDeclaration)?.parameters ?? [];
  const fields = parameters.filter((each) => ts.isParameterPropertyDeclaration(each, each.parent));
  return [
    ...base.members.filter((member) => !isStatic(member)),
    ...fields,
    ...inherited(base, checker),
  ];
}

function memberRule(
  member: ts.ClassElement | ts.ParameterDeclaration,
  type: ts.ClassDeclaration,
  checker: ts.TypeChecker,
): Reason | undefined {
  const name = nameOf(member);
  if (ts.isSetAccessor(member)) {
    if (!type.members.some((each) => ts.isGetAccessor(each) && nameOf(each) === name))
      return "needsGetter";
  }
  if (name === undefined || isStatic(member)) return undefined;
  const replaced = inherited(type, checker).find((each) => nameOf(each) === name);
  if (replaced && !(ts.isFunctionLike(member) && ts.isFunctionLike(replaced))) return "fieldAgain";
  if (replaced && ts.isMethodDeclaration(member) && ts.isMethodDeclaration(replaced)) {
    if (member.parameters.length !== replaced.parameters.length) return "otherParameters";
  }
  const hasValue = ts.isPropertyDeclaration(member) && member.initializer;
  return hasValue && !type.members.some(ts.isConstructorDeclaration)
    ? "needsConstructor"
    : undefined;
}
