// The first MakeCode had no `undefined` and no NaN: a number that wasn't there was 0.
import ts from "typescript";
import {
  baseClassOf,
  hasModifier,
  isAssignment,
  isStatic,
  isStep,
  operatorOf,
  walk,
} from "../frontend/syntax";
import { append, bracketed, replace, wrap, type Rewrite } from "../targets/source-edits";
import { isRepeatable, operatorAs, wholeCallFor } from "./whole-numbers";

/** The calls that gave 0 where they had no number to give. */
const MAY_GIVE_NOTHING: ReadonlySet<string> = new Set([
  ...["parseInt", "charCodeAt"],
  ...["pop", "shift", "removeAt", "get"],
]);

type Holder = ts.VariableDeclaration | ts.PropertyDeclaration | ts.ParameterDeclaration;

export class MissingValues {
  /** If so, a text that has no value can't start as "". */
  private asksForMissingText: boolean = false;

  constructor(
    file: ts.SourceFile,
    private readonly checker: ts.TypeChecker,
  ) {
    walk(file, (node) => {
      const other = isNothing(node) && comparedWith(node);
      if (other && this.zeroFor(checker.getTypeAtLocation(other)) === '""') {
        this.asksForMissingText = true;
      }
    });
  }

  rewriteOf(node: ts.Node): Rewrite | undefined {
    if (ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node) || ts.isParameter(node)) {
      return this.firstValue(node);
    }
    if (ts.isClassDeclaration(node)) return this.constructorFor(node);
    if (isNothing(node)) return this.nothing(node);
    if (isAssignment(node) || isStep(node)) return this.change(node);
    return ts.isCallExpression(node) || ts.isElementAccessExpression(node)
      ? this.reading(node)
      : undefined;
  }

  private firstValue(holder: Holder): Rewrite | undefined {
    if (holder.initializer || !holder.type || !canStartWithValue(holder)) return undefined;
    const zero = this.zeroFor(this.checker.getTypeFromTypeNode(holder.type));
    if (!zero || (zero === '""' && this.asksForMissingText)) return undefined;
    const mark = ts.isParameter(holder) ? [replace(holder.questionToken!, "")] : [];
    return { old: `= ${zero}`, edits: [...mark, append(holder.type, ` = ${zero}`)] };
  }

  /** MakeCode gives fields their first values only in a class that has a constructor. */
  private constructorFor(owner: ts.ClassDeclaration): Rewrite | undefined {
    const isGivenValue = (member: ts.ClassElement): boolean =>
      ts.isPropertyDeclaration(member) && !isStatic(member) && !!this.firstValue(member);
    if (owner.members.some(ts.isConstructorDeclaration) || !owner.members.some(isGivenValue))
      return undefined;
    const [inherited] = this.checker
      .getTypeOfSymbol(this.checker.getTypeAtLocation(owner).symbol)
      .getConstructSignatures();
    const params = inherited.parameters.map(
      ({ valueDeclaration }) => valueDeclaration as ts.ParameterDeclaration,
    );
    // Without a `public` in front, which would declare the field again.
    const list = params.map((each) =>
      each.getSourceFile().text.slice(each.name.getStart(), each.end),
    );
    const names = params.map(({ name }) => name.getText());
    const body = baseClassOf(owner, this.checker) ? `super(${names.join(", ")}) ` : "";
    const { pos } = owner.members;
    const text = ` constructor(${list.join(", ")}) { ${body}}`;
    return { old: "constructor", edits: [{ start: pos, end: pos, text }] };
  }

  private nothing(node: ts.Expression): Rewrite | undefined {
    const other = comparedWith(node);
    const { checker } = this;
    const type = other ? checker.getTypeAtLocation(other) : checker.getContextualType(node);
    const zero = type && this.zeroFor(type);
    return zero && zero !== '""'
      ? { old: node.getText(), edits: [replace(node, zero)] }
      : undefined;
  }

  private reading(node: ts.CallExpression | ts.ElementAccessExpression): Rewrite | undefined {
    const old = ts.isCallExpression(node) ? this.builtInName(node) : "[ ]";
    if (!old || !isRead(node) || !this.isNumber(node)) return undefined;
    if (ts.isElementAccessExpression(node) && !this.isList(node.expression)) return undefined;
    return { old, edits: standsAlone(node) ? [append(node, " || 0")] : wrap(node, "(", " || 0)") };
  }

  /** `counts[i] += 1` and `counts[i]++`, which may be the first that `counts[i]` hears of. */
  private change(
    node: ts.BinaryExpression | ts.PrefixUnaryExpression | ts.PostfixUnaryExpression,
  ): Rewrite | undefined {
    const target = ts.isBinaryExpression(node) ? node.left : node.operand;
    const operator = operatorOf(node);
    if (!ts.isElementAccessExpression(target) || !/^[-+*%][-+=]$/.test(operator)) return undefined;
    if (!this.isList(target.expression) || !this.isNumber(target) || !isRepeatable(target))
      return undefined;
    const sum = ` = (${target.getText()} || 0) ${operator[0]}`;
    if (ts.isBinaryExpression(node)) {
      if (wholeCallFor(node)) return undefined;
      return { old: "[ ]", edits: [operatorAs(node, sum), ...bracketed(node.right)] };
    }
    if (!ts.isExpressionStatement(node.parent)) return undefined;
    return { old: "[ ]", edits: [replace(node, `${target.getText()}${sum} 1`)] };
  }

  private builtInName({ expression }: ts.CallExpression): string | undefined {
    const name = ts.isPropertyAccessExpression(expression) ? expression.name : expression;
    if (!ts.isIdentifier(name) || !MAY_GIVE_NOTHING.has(name.text)) return undefined;
    const declaration = this.checker.getSymbolAtLocation(name)?.declarations?.[0];
    return declaration?.getSourceFile().isDeclarationFile ? name.text : undefined;
  }

  private isNumber(node: ts.Node): boolean {
    return this.zeroFor(this.checker.getTypeAtLocation(node)) === "0";
  }

  private isList(node: ts.Node): boolean {
    return this.checker.isArrayType(this.checker.getTypeAtLocation(node));
  }

  private zeroFor({ flags }: ts.Type): string | undefined {
    if (flags & (ts.TypeFlags.NumberLike | ts.TypeFlags.EnumLike)) return "0";
    if (flags & ts.TypeFlags.BooleanLike) return "false";
    return flags & ts.TypeFlags.StringLike ? '""' : undefined;
  }
}

function isNothing(node: ts.Node): node is ts.Expression & { __nothing?: true } {
  const isUndefined = ts.isIdentifier(node) && node.text === "undefined";
  return isUndefined || node.kind === ts.SyntaxKind.NullKeyword;
}

function comparedWith(node: ts.Node): ts.Expression | undefined {
  const { parent } = node;
  if (!ts.isBinaryExpression(parent) || !/^[=!]==?$/.test(operatorOf(parent))) return undefined;
  return parent.left === node ? parent.right : parent.left;
}

function canStartWithValue(holder: Holder): boolean {
  if (ts.findAncestor(holder, (each) => hasModifier(each, ts.SyntaxKind.DeclareKeyword)))
    return false;
  if (ts.isPropertyDeclaration(holder)) return true;
  const { parent } = holder;
  if (ts.isVariableDeclaration(holder)) return ts.isVariableStatement(parent.parent);
  const isNamed =
    ts.isFunctionDeclaration(parent) ||
    ts.isMethodDeclaration(parent) ||
    ts.isConstructorDeclaration(parent);
  return !!holder.questionToken && isNamed && !!parent.body;
}

/** Not if it is given a value, or if it begins a statement, where a bracket would join the line before. */
function isRead(node: ts.Expression): boolean {
  const { parent } = node;
  if (isStep(parent) || (isAssignment(parent) && parent.left === node)) return false;
  return ts.findAncestor(node, ts.isStatement)?.getStart() !== node.getStart();
}

/** Whether `|| 0` can follow it with no brackets. */
function standsAlone(node: ts.Expression): boolean {
  const { parent } = node;
  if (ts.isBinaryExpression(parent)) return operatorOf(parent) === "=";
  return (
    (ts.isCallExpression(parent) && parent.expression !== node) ||
    ts.isVariableDeclaration(parent) ||
    ts.isReturnStatement(parent) ||
    ts.isParenthesizedExpression(parent)
  );
}
