// Operators as a board carries them out. JavaScript's own are used wherever they give the same.
import ts from "typescript";
import { constantOf } from "../frontend/constants";
import { operatorOf, type Step } from "../frontend/syntax";
import { signedLiteral } from "./board-literals";
import type { Emitter } from "./emitter";

/** What an operand's type says of it. A `result` is a number that an operator has just made. */
type Sort = "result" | "number" | "text" | "truth" | "nothing" | "object" | "unknown";

const { TypeFlags } = ts;

const SORTS: readonly (readonly [ts.TypeFlags, Sort])[] = [
  [TypeFlags.NumberLike, "number"],
  [TypeFlags.StringLike, "text"],
  [TypeFlags.BooleanLike, "truth"],
  [TypeFlags.Null | TypeFlags.Undefined, "nothing"],
  [TypeFlags.Object, "object"],
];

const ARITHMETIC = /^([-+*/%&|^]|\*\*|<<|>>>?)$/;
const ORDERING = /^[<>]=?$/;

export class BoardOperators {
  private readonly sorts: Map<ts.Node, Sort> = new Map();

  constructor(private readonly e: Emitter) {}

  /** The value that MakeCode's compiler puts in an expression's place, in which −0 is 0. */
  constant(node: ts.Node): string | undefined {
    const constant = constantOf(node, this.e.checked);
    return constant && `(${constant.value})`;
  }

  /** The types decide whether `+` joins, not the values: two texts of type `any` are added up. */
  joins(node: ts.BinaryExpression): boolean {
    const operator = operatorOf(node);
    if (operator === "+=") return this.sortOf(node.left) === "text";
    return operator === "+" && this.sortOf(node) === "text";
  }

  /** Code for a text, which a variable that was never set also gives: “undefined”. */
  text(code: string): string {
    const held = this.e.temporary();
    return `(typeof (${held} = ${code}) === "string" ? ${held} : R.board.text(${held}))`;
  }

  number(node: ts.Expression, code: string): string {
    return this.isNumeric(node) ? code : `R.board.number(${code})`;
  }

  /** For `+`, `-` and `~`. */
  unary(node: Step, code: string): string {
    const operator = operatorOf(node);
    const number = this.number(node.operand, code);
    return (
      this.constant(node) ??
      signedLiteral(node, this.e.checked) ??
      `(${operator === "-" ? "0 - " : operator}${number})`
    );
  }

  binary(node: ts.BinaryExpression, operator: string, left: string, right: string): string {
    if (this.joins(node)) return `R.board.join(d, ${left}, ${right})`;
    if (operator === "/") return this.constant(node) ?? this.quotient(node, left, right);
    if (ARITHMETIC.test(operator)) {
      const [a, b] = [this.number(node.left, left), this.number(node.right, right)];
      return this.constant(node) ?? this.arithmetic(node, operator, a, b);
    }
    if (ORDERING.test(operator)) return this.ordering(node, operator, left, right);
    if ((operator === "==" || operator === "!=") && !this.areAlike(node.left, node.right)) {
      return `(${operator === "!=" ? "!" : ""}R.board.equals(${left}, ${right}))`;
    }
    return `(${left} ${operator} ${right})`;
  }

  /** Whether JavaScript's `==` gives what the board's gives. */
  areAlike(a: ts.Expression, b: ts.Expression): boolean {
    const sorts = [this.sortOf(a), this.sortOf(b)];
    if (sorts.includes("nothing") || (this.isNumeric(a) && this.isNumeric(b))) return true;
    return sorts[0] === sorts[1] && sorts[0] !== "unknown";
  }

  /** Dividing by 1 hands a value on untouched, even one that is no number. */
  private quotient(node: ts.BinaryExpression, a: string, b: string): string {
    const divisor = constantOf(node.right, this.e.checked)?.value;
    const divided = (x: string, y: string): string =>
      `(${this.number(node.left, x)} / ${this.number(node.right, y)})`;
    if ((divisor ?? 1) !== 1 || this.sortOf(node.left) === "result") return divided(a, b);
    const [x, y] = [this.e.temporary(), this.e.temporary()];
    return `(${x} = ${a}, (${y} = ${b}) === 1 ? ${x} : ${divided(x, y)})`;
  }

  private arithmetic(node: ts.BinaryExpression, operator: string, a: string, b: string): string {
    const { e } = this;
    const isPositive = (operand: ts.Node): boolean =>
      (constantOf(operand, e.checked)?.value ?? 0) > 0;
    if (operator === "**") return `R.board.power(${a}, ${b})`;
    // A text that came through `any` into a variable for numbers is still added, and not joined.
    const sure = (operand: ts.Expression, code: string): string =>
      this.sortOf(operand) === "number" ? `+${code}` : code;
    if (operator === "+") return `(${sure(node.left, a)} + ${sure(node.right, b)})`;
    const mayBeMinusZero =
      operator === "%" || (operator === "*" && !isPositive(node.left) && !isPositive(node.right));
    if (!mayBeMinusZero) return `(${a} ${operator} ${b})`;
    const [x, y] = [e.temporary(), e.temporary()];
    const exactly = `R.board.${operator === "*" ? "product" : "remainder"}(${x}, ${y})`;
    return `((${x} = ${a}) ${operator} (${y} = ${b}) || ${exactly})`;
  }

  private ordering(node: ts.BinaryExpression, operator: string, a: string, b: string): string {
    const sorts = [this.sortOf(node.left), this.sortOf(node.right)];
    const areTexts = sorts[0] === "text" && sorts[1] === "text";
    const isPlain = areTexts || (this.isNumeric(node.left) && this.isNumeric(node.right));
    if (!isPlain) return `(R.board.compare(${a}, ${b}) ${operator} 0)`;
    if (operator.length === 1 || sorts.includes("result")) return `(${a} ${operator} ${b})`;
    // What is missing, such as an item past a list's end, is level with itself.
    const [x, y] = [this.e.temporary(), this.e.temporary()];
    return `((${x} = ${a}) ${operator} (${y} = ${b}) || ${x} === ${y})`;
  }

  private isNumeric(node: ts.Expression): boolean {
    return ["result", "number", "truth", "nothing"].includes(this.sortOf(node));
  }

  /** The checker would work each link of a long sum out from its start again. */
  private sortOf(node: ts.Expression): Sort {
    const links = [node];
    for (let link = node; ts.isBinaryExpression(link) && !this.sorts.has(link); link = link.left) {
      links.push(link.left);
    }
    for (const link of links.reverse()) {
      if (!this.sorts.has(link)) this.sorts.set(link, this.findSort(link));
    }
    return this.sorts.get(node)!;
  }

  private findSort(node: ts.Expression): Sort {
    if (ts.isNumericLiteral(node)) return "result";
    if (ts.isParenthesizedExpression(node)) return this.sortOf(node.expression);
    if (ts.isBinaryExpression(node) && ARITHMETIC.test(operatorOf(node))) {
      // What is divided by 1 stays what it was.
      const mayStay = operatorOf(node) === "/" && this.sortOf(node.left) !== "result";
      if (mayStay) return this.isNumeric(node.left) ? "number" : "unknown";
      const mayJoin = operatorOf(node) === "+";
      return mayJoin && [node.left, node.right].some((each) => this.sortOf(each) === "text")
        ? "text"
        : "result";
    }
    if (this.e.typeOf(node).isParameter) return "unknown";
    return SORTS.find(([flags]) => this.e.is(node, flags))?.[1] ?? "unknown";
  }
}
