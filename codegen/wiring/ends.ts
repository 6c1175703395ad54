// Works out which thing, signal or slot an expression stands for, without running the program.
import ts from "typescript";
import type { SignalEnd, SlotEnd, Wire } from "../../runtime/signals/wire";
import type { CheckedProgram } from "../frontend/check";
import { isAssignment, unwrap, walk } from "../frontend/syntax";

export type Call = ts.CallExpression | ts.NewExpression;

/** A variable that is given a value in one place only. */
export interface Variable {
  readonly declaration: ts.VariableDeclaration;
  readonly value: ts.Expression;
}

/** A name may stand for a name that stands for… */
const MOST_ALIASES = 16;

function isPlaceholder(value: ts.Expression): boolean {
  return (
    value.kind === ts.SyntaxKind.NullKeyword ||
    (ts.isIdentifier(value) && value.text === "undefined")
  );
}

export class Ends {
  /** The program's calls of the library, in the order of its text. */
  readonly calls: { readonly name: string; readonly node: Call }[] = [];
  readonly variables: Map<ts.Declaration, Variable> = new Map();

  constructor(private readonly program: CheckedProgram) {
    const given = new Set<ts.Declaration>();
    const give = (declaration: ts.Declaration | undefined, value: ts.Expression): void => {
      if (!declaration || !ts.isVariableDeclaration(declaration) || isPlaceholder(value)) return;
      if (given.has(declaration)) this.variables.delete(declaration);
      else this.variables.set(declaration, { declaration, value });
      given.add(declaration);
    };
    walk(program.file, (node) => {
      if (ts.isVariableDeclaration(node) && node.initializer) give(node, node.initializer);
      else if (
        ts.isBinaryExpression(node) &&
        node.operatorToken.kind === ts.SyntaxKind.EqualsToken
      ) {
        give(this.declarationNamedBy(node.left), node.right);
      } else if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
        const name = program.declarationOf(node)?.name;
        if (name?.startsWith("signals.")) this.calls.push({ name, node });
      }
    });
  }

  callsOf(name: string): Call[] {
    return this.calls.filter((call) => call.name === name).map((call) => call.node);
  }

  ownerOf(expression: ts.Expression | undefined): string | undefined {
    return this.textOf(this.callOf(expression, "signals.Owner")?.arguments?.[0]);
  }

  signalOf(expression: ts.Expression | undefined): SignalEnd | undefined {
    const call = this.callOf(expression, "signals.Owner.signal");
    const [owner, signal] = [this.ownerOf(objectOf(call)), this.textOf(call?.arguments?.[0])];
    return owner === undefined || signal === undefined ? undefined : { owner, signal };
  }

  slotOf(expression: ts.Expression | undefined): SlotEnd | undefined {
    const here = this.callOf(expression, "signals.Owner.slot");
    const away = this.callOf(expression, "signals.remote");
    const slotOwner = here ? this.ownerOf(objectOf(here)) : this.textOf(away?.arguments?.[0]);
    const slot = this.textOf(here ? here.arguments?.[0] : away?.arguments?.[1]);
    if (slotOwner === undefined || slot === undefined) return undefined;
    return { slotOwner, slot, remote: !here };
  }

  wireOf(connect: Call): Wire | undefined {
    const [from, to] = [this.signalOf(objectOf(connect)), this.slotOf(connect.arguments?.[0])];
    return from && to && { ...from, ...to };
  }

  private declarationNamedBy(node: ts.Node): ts.Declaration | undefined {
    if (!ts.isIdentifier(node)) return undefined;
    return this.program.checker.getSymbolAtLocation(node)?.valueDeclaration;
  }

  private valueOf(expression: ts.Expression | undefined): ts.Expression | undefined {
    let value = expression && unwrap(expression);
    for (let hops = 0; value && ts.isIdentifier(value) && hops < MOST_ALIASES; hops++) {
      const declaration = this.declarationNamedBy(value);
      const variable = declaration && this.variables.get(declaration);
      value = variable && unwrap(variable.value);
    }
    return value;
  }

  private textOf(expression: ts.Expression | undefined): string | undefined {
    const value = this.valueOf(expression);
    return value && ts.isStringLiteralLike(value) ? value.text : undefined;
  }

  private callOf(expression: ts.Expression | undefined, name: string): Call | undefined {
    const value = this.valueOf(expression);
    if (!value || !(ts.isCallExpression(value) || ts.isNewExpression(value))) return undefined;
    return this.program.declarationOf(value)?.name === name ? value : undefined;
  }
}

/** The `a` of `a.b()`. */
function objectOf(call: Call | undefined): ts.Expression | undefined {
  const callee = call && unwrap(call.expression);
  return callee && ts.isPropertyAccessExpression(callee) ? callee.expression : undefined;
}

/** The statement of the top level that is no more than this expression, stored or not. */
export function topStatementOf(expression: ts.Node): ts.Statement | undefined {
  let node = expression.parent;
  if (ts.isVariableDeclaration(node)) node = node.parent.parent;
  else if (isAssignment(node)) node = node.parent;
  const isSimple = ts.isVariableStatement(node) || ts.isExpressionStatement(node);
  return isSimple && ts.isSourceFile(node.parent) ? (node as ts.Statement) : undefined;
}
