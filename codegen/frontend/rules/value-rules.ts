// What Static TypeScript asks of names, calls and variables.
import ts from "typescript";
import natives from "../../../runtime/generated/microbit-natives.json";
import { annotationsOf } from "../annotations";
import type { CheckedProgram } from "../check";
import { shimOf } from "../shims";
import { declarationAt, isAccess, isStatic, isTopLevel, unwrap, walk } from "../syntax";
import type { Reason } from "./reasons";

const BUILT_IN: ReadonlySet<string> = new Set(natives.builtIn);
const SIZED = /^u?int(8|16|32)$/;
const PLAIN_DEFAULTS = [
  ts.SyntaxKind.NumericLiteral,
  ts.SyntaxKind.TrueKeyword,
  ts.SyntaxKind.FalseKeyword,
  ts.SyntaxKind.NullKeyword,
];

export function valueRule(node: ts.Node, checked: CheckedProgram): Reason | undefined {
  const { checker } = checked;
  if (ts.isIdentifier(node) || ts.isPropertyAccessExpression(node)) {
    return isUse(node) ? useRule(node, checked) : undefined;
  }
  if (ts.isCallExpression(node) || ts.isNewExpression(node)) return callRule(node, checked);
  if (ts.isVariableDeclaration(node) || ts.isParameter(node)) return variableRule(node, checker);
  if (ts.isEnumMember(node))
    return Number.isInteger(checker.getConstantValue(node)) ? undefined : "enumValue";
  if (ts.isElementAccessExpression(node)) {
    const isList = checker.isArrayType(checker.getTypeAtLocation(node.expression));
    const isName =
      isList && checker.getTypeAtLocation(node.argumentExpression).flags & ts.TypeFlags.StringLike;
    return isName ? "index" : undefined;
  }
  if (ts.isForOfStatement(node)) {
    const type = checker.getTypeAtLocation(node.expression);
    return type.flags & ts.TypeFlags.Any || checker.isTupleType(type) ? "unknownList" : undefined;
  }
  if (ts.isDeleteExpression(node)) {
    const part = unwrap(node.expression);
    if (!isAccess(part)) return "deleted";
    const type = checker.getTypeAtLocation(part.expression);
    return checker.isArrayType(type) || type.isClass() ? "deleted" : undefined;
  }
  if (ts.isTaggedTemplateExpression(node)) {
    return checked.declarationOf(node) && ts.isNoSubstitutionTemplateLiteral(node.template)
      ? undefined
      : "tag";
  }
  if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.InstanceOfKeyword) {
    return isClass(node.right, checked) ? undefined : "notAClass";
  }
  if (node.kind === ts.SyntaxKind.ThisKeyword) return thisRule(node);
  const isFunction =
    ts.isFunctionDeclaration(node) || (ts.isClassElement(node) && ts.isFunctionLike(node));
  if (!isFunction || (node as ts.FunctionLikeDeclaration).body) return undefined;
  return shimOf(node) === undefined ? "noCode" : undefined;
}

function isClass(node: ts.Expression, checked: CheckedProgram): boolean {
  const declaration = declarationAt(node, checked.checker);
  if (!declaration || !ts.isClassDeclaration(declaration)) return false;
  const api = checked.declarationOf(node);
  return (
    !declaration.getSourceFile().isDeclarationFile || (api?.kind === "class" && !!api.instances)
  );
}

function thisRule(node: ts.Node): Reason | undefined {
  const member = ts.findAncestor(node, ts.isClassElement);
  if (!member) return "thisOutside";
  return isStatic(member) && !ts.isPropertyAccessExpression(node.parent) ? "notAValue" : undefined;
}

/** Whether a name stands for a value here, and is not being declared or used as a type. */
function isUse(node: ts.Identifier | ts.PropertyAccessExpression): boolean {
  const parent = node.parent as ts.Node & {
    name?: ts.Node;
    propertyName?: ts.Node;
    label?: ts.Node;
  };
  if (ts.isShorthandPropertyAssignment(parent)) return true;
  if ([parent.name, parent.propertyName, parent.label].includes(node)) return false;
  return (
    !ts.isTypeNode(parent) && !ts.isQualifiedName(parent) && !ts.isImportEqualsDeclaration(parent)
  );
}

function useRule(
  node: ts.Identifier | ts.PropertyAccessExpression,
  checked: CheckedProgram,
): Reason | undefined {
  const declaration = declarationAt(node, checked.checker);
  if (!declaration)
    return ts.isIdentifier(node) && node.text !== "undefined" ? "syntax" : undefined;
  const parent = ts.findAncestor(node.parent, (each) => !ts.isParenthesizedExpression(each))!;
  if (
    ts.isEnumDeclaration(declaration) ||
    ts.isModuleDeclaration(declaration) ||
    ts.isClassDeclaration(declaration)
  ) {
    const isNamed =
      ts.isPropertyAccessExpression(node.parent) ||
      (ts.isNewExpression(parent) && parent.expression === node) ||
      (ts.isBinaryExpression(parent) &&
        parent.right === node &&
        parent.operatorToken.kind === ts.SyntaxKind.InstanceOfKeyword);
    return isNamed ? undefined : "notAValue";
  }
  const isCalled = ts.isCallExpression(parent)
    ? unwrap(parent.expression) === node
    : ts.isTaggedTemplateExpression(parent);
  const isMethod = ts.isMethodDeclaration(declaration) || ts.isMethodSignature(declaration);
  const isBuiltIn =
    ts.isFunctionDeclaration(declaration) && BUILT_IN.has(checked.declarationOf(node)?.name ?? "");
  const isAssigned =
    ts.isBinaryExpression(parent) && parent.left === node && ts.isMethodSignature(declaration);
  if ((isMethod || isBuiltIn) && !isCalled && !isAssigned) return "notCalled";
  if (ts.isFunctionExpression(declaration)) return "ownName";
  return ts.isIdentifier(node) && isLocal(declaration)
    ? localRule(node, declaration, checked.checker)
    : undefined;
}

function isLocal(node: ts.Node): boolean {
  const isVariable =
    ts.isVariableDeclaration(node) || ts.isBindingElement(node) || ts.isParameter(node);
  return (isVariable || ts.isFunctionDeclaration(node)) && !isTopLevel(node);
}

function localRule(
  use: ts.Identifier,
  declaration: ts.Node,
  checker: ts.TypeChecker,
): Reason | undefined {
  const type = ts.findAncestor(use, ts.isClassLike);
  if (type && (declaration.pos < type.pos || declaration.end > type.end)) return "classCaptures";
  if (!ts.isFunctionDeclaration(declaration))
    return use.pos < declaration.pos ? "tooEarly" : undefined;
  const scope = ts.findAncestor(declaration.parent, ts.isFunctionLike);
  if (use.pos > declaration.pos || ts.findAncestor(use, ts.isFunctionLike) !== scope)
    return undefined;
  // The function is used above its own text, and so perhaps above a variable that it needs.
  let isEarly = false;
  walk(declaration, (node) => {
    const needed = ts.isIdentifier(node) && declarationAt(node, checker);
    if (!needed || !ts.isVariableDeclaration(needed) || isTopLevel(needed)) return;
    isEarly ||= needed.pos > use.pos && needed.pos < declaration.pos;
  });
  return isEarly ? "tooEarly" : undefined;
}

function callRule(
  node: ts.CallExpression | ts.NewExpression,
  checked: CheckedProgram,
): Reason | undefined {
  const { checker } = checked;
  const api = checked.declarationOf(node);
  const args = node.arguments ?? [];
  if (api && natives.takePictures.includes(api.name))
    return isPicture(args[0]) ? undefined : "picture";
  if (ts.isNewExpression(node) && !api && !isClass(node.expression, checked)) return "notAClass";
  const left = checker.getResolvedSignature(node)?.declaration?.parameters.slice(args.length) ?? [];
  const isPlain = (value: ts.Expression): boolean =>
    PLAIN_DEFAULTS.includes(value.kind) ||
    (ts.isPropertyAccessExpression(value) &&
      !!declarationAt(value, checker) &&
      ts.isEnumMember(declarationAt(value, checker)!));
  return left.every(
    (each) => !ts.isParameter(each) || !each.initializer || isPlain(each.initializer),
  )
    ? undefined
    : "defaultValue";
}

function isPicture(node: ts.Expression): boolean {
  if (!ts.isStringLiteralLike(node) || /[^01._#* \t\r\n]/.test(node.text)) return false;
  const widths = node.text.split("\n").map((row) => row.replace(/\s/g, "").length);
  return new Set(widths.filter((width) => width > 0)).size <= 1;
}

function variableRule(
  node: ts.VariableDeclaration | ts.ParameterDeclaration,
  checker: ts.TypeChecker,
): Reason | undefined {
  if (node.type && SIZED.test(node.type.getText()) && !isTopLevel(node)) {
    // C++ gets its arguments in their sizes.
    if (!ts.isParameter(node) || !annotationsOf(node.parent).has("shim")) return "sizedLocal";
  }
  const isVoid = node.initializer && checker.getTypeAtLocation(node.name).flags & ts.TypeFlags.Void;
  return isVoid ? "nothingToKeep" : undefined;
}
