// Which event a call listens to, as far as the program's text tells.
import ts from "typescript";
import type { CheckedProgram } from "../check";
import { declarationAt, isAssignment, isStep, unwrap, walk } from "../syntax";
import { declarationsNamed } from "../ts-program";
import type { ApiCall } from "./course";

export interface Listening {
  /** The same text for the same event. */
  readonly event: string;
  readonly part?: string;
}

/** A value that is not known, though it is the same wherever it has the same `id`. */
interface Unknown {
  readonly id: number | string;
}

type Value = number | string | Unknown;

export class EventKeys {
  private changed: Set<ts.Node | undefined> | undefined;

  constructor(private readonly checked: CheckedProgram) {}

  of(call: ts.CallExpression, api: ApiCall): Listening | undefined {
    const listensTo = api.listensTo ?? this.borrowedRule(api);
    if (!listensTo) return undefined;
    const callee = unwrap(call.expression);
    const isMember = api.kind === "method" && ts.isPropertyAccessExpression(callee);
    const given = isMember ? [callee.expression, ...call.arguments] : call.arguments;
    const { event, part } = listensTo(...(given.map((each) => this.valueOf(each)) as never[]));
    return { event: JSON.stringify(event), part };
  }

  valueOf(expression: ts.Expression): Value {
    const node = unwrap(expression);
    const { checker } = this.checked;
    const unique = { id: node.end };
    if (ts.isFunctionLike(node)) return unique;
    if (ts.isCallExpression(node)) return this.resultOf(node) ?? unique;
    const named = declarationAt(node, checker);
    const variable = named && ts.isVariableDeclaration(named) ? named : undefined;
    const api = this.checked.declarationOf(node);
    const isSteady =
      !named ||
      ts.isEnumMember(named) ||
      (api ? api.kind === "constant" && !api.set : !!variable && !this.isChanged(variable));
    if (!isSteady) return unique;
    const type = checker.getTypeAtLocation(variable?.initializer ?? node);
    if (type.isNumberLiteral() || type.isStringLiteral()) return type.value;
    return named ? { id: api?.name ?? `variable ${named.pos}` } : unique;
  }

  /** A call that names itself has an event for each set of arguments before its handler. */
  private borrowedRule({ name, replacesHandlerOf: other }: ApiCall): ApiCall["listensTo"] {
    if (other === undefined) return undefined;
    if (other === name) return (...args: unknown[]) => ({ event: [name, ...args.slice(0, -1)] });
    const lender = declarationsNamed(other, this.checked.environment).at(0);
    return lender && "listensTo" in lender ? lender.listensTo : undefined;
  }

  private resultOf(call: ts.CallExpression): Value | undefined {
    const api = this.checked.declarationOf(call);
    if (api?.kind !== "function" || !api.isFixed) return undefined;
    const args = call.arguments.map((each) => this.valueOf(each));
    if (args.some((each) => typeof each === "object")) return undefined;
    return api.run!(undefined as never, ...(args as never[])) as Value;
  }

  private isChanged(variable: ts.VariableDeclaration): boolean {
    return (this.changed ??= this.changedVariables()).has(variable);
  }

  private changedVariables(): Set<ts.Node | undefined> {
    const changed = new Set<ts.Node | undefined>();
    walk(this.checked.file, (node) => {
      const target = isAssignment(node) ? node.left : isStep(node) ? node.operand : undefined;
      // All of it, for the sake of `[a, b] = [b, a]`.
      if (target)
        walk(target, (part) => void changed.add(declarationAt(part, this.checked.checker)));
    });
    return changed;
  }
}
