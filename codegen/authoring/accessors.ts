// A package's variable has no blocks, so a program reaches it through functions that have.
import ts from "typescript";
import { UserError, words } from "../../runtime/words";
import { isAssignment, isStep, nameOf, operatorOf, walk } from "../frontend/syntax";
import { append, bracketed, replace, type Edit } from "../targets/source-edits";
import { INDENT, rename } from "./passages";
import { capitalised } from "./plain-names";
import { claimName } from "./scope";

export type Access = "get" | "set" | "change";

export interface Accessor {
  readonly access: Access;
  readonly name: string;
  readonly text: string;
}

export function typeTextOf(variable: ts.VariableDeclaration, checker: ts.TypeChecker): string {
  if (variable.type) return variable.type.getText();
  const type = checker.getBaseTypeOfLiteralType(checker.getTypeAtLocation(variable));
  return checker.typeToString(type, variable, ts.TypeFormatFlags.NoTruncation);
}

function isValueUsed(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isForStatement(parent)) return parent.condition === node;
  return !ts.isExpressionStatement(parent) && !ts.isArrowFunction(parent);
}

function hasCall(root: ts.Node): boolean {
  let found = false;
  walk(root, (node) => !(found ||= ts.isCallLikeExpression(node)));
  return found;
}

/** What a function's only statement does with a variable, if it is no more than an accessor. */
function accessBy(node: ts.Node, variable: string): Access | undefined {
  if (!ts.isFunctionDeclaration(node) || node.body?.statements.length !== 1) return undefined;
  const [only] = node.body.statements;
  const params = node.parameters.map(nameOf);
  if (ts.isReturnStatement(only))
    return params.length === 0 && only.expression?.getText() === variable ? "get" : undefined;
  if (!ts.isExpressionStatement(only) || !isAssignment(only.expression)) return undefined;
  const { left, right } = only.expression;
  if (left.getText() !== variable || params.length !== 1 || right.getText() !== params[0])
    return undefined;
  return ({ "=": "set", "+=": "change" } as const)[operatorOf(only.expression)];
}

export class Accessors {
  /** Those that had to be written. */
  readonly made: Accessor[] = [];
  private readonly names: Map<Access, string> = new Map();

  constructor(
    /** As the package calls it. */
    readonly variable: string,
    private readonly type: string,
    private readonly namespace: string,
    /** The package's exported functions, which may do the job already. */
    exported: readonly ts.Node[],
    private readonly taken: Set<string>,
  ) {
    for (const each of exported) {
      const access = accessBy(each, variable);
      if (access) this.names.set(access, nameOf(each)!);
    }
  }

  /** As a program calls it. */
  nameFor(access: Access): string {
    if (!this.names.has(access)) this.make(access);
    return `${this.namespace}.${this.names.get(access)}`;
  }

  /** For a place outside the package that names the variable. */
  editsAt(node: ts.Node): Edit[] {
    const { parent } = node;
    const isAssigned = isAssignment(parent) && parent.left === node;
    if (!isAssigned && !isStep(parent)) return [rename(node, `${this.nameFor("get")}()`)];
    if (isValueUsed(parent)) {
      throw new UserError(
        words(
          "“{name}” is changed in the middle of a calculation, in “{code}”. Change it in a step of its own first.",
          { name: node.getText(), code: parent.getText() },
        ),
      );
    }
    if (isStep(parent)) return [replace(parent, this.stepBy(operatorOf(parent)[0]))];
    const { right } = parent;
    const sign = operatorOf(parent).slice(0, -1);
    const space = /^\s*/.exec(right.getFullText())![0];
    const open = (text: string, ...inner: Edit[]): Edit[] => [
      { start: parent.getStart(), end: right.pos + space.length, text },
      append(right, ")"),
      ...inner,
    ];
    if (sign === "") return open(`${this.nameFor("set")}(`);
    // A call on the right might change the variable, which has been read by then.
    if (sign === "+" && this.type === "number" && !hasCall(right))
      return open(`${this.nameFor("change")}(`);
    return open(`${this.nameFor("set")}(${this.nameFor("get")}() ${sign} `, ...bracketed(right));
  }

  private stepBy(sign: string): string {
    if (this.type === "number") return `${this.nameFor("change")}(${sign === "-" ? -1 : 1})`;
    return `${this.nameFor("set")}(${this.nameFor("get")}() ${sign} 1)`;
  }

  private make(access: Access): void {
    const { variable, type } = this;
    const name = claimName(access + capitalised(variable), this.taken);
    const value = variable === "value" ? "newValue" : "value";
    const [signature, body] = {
      get: [`(): ${type}`, `return ${variable}`],
      set: [`(${value}: ${type})`, `${variable} = ${value}`],
      change: [`(${value}: ${type})`, `${variable} += ${value}`],
    }[access];
    this.names.set(access, name);
    this.made.push({
      access,
      name,
      text: `export function ${name}${signature} {\n${INDENT}${body}\n}`,
    });
  }
}
