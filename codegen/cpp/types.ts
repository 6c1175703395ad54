// The C++ types of a program's shapes.
import ts from "typescript";
import type { Facts } from "../numbers/facts";
import { smallestType, type NumberType } from "../numbers/number-types";
import { around } from "../numbers/ranges";
import {
  isObject,
  rootRecord,
  type FunctionShape,
  type ListShape,
  type RecordShape,
  type Shape,
} from "../numbers/shapes";
import type { TermRanges } from "../numbers/term-ranges";
import { cppType } from "../targets/chip";
import type { Names } from "./names";

export class Types {
  /** The structs that the sketch needs, each after those that it holds. */
  readonly records: Map<RecordShape, string> = new Map();
  private readonly members: Map<ts.EnumMember, string> = new Map();
  private readonly enumTypes: Map<ts.EnumDeclaration, NumberType> = new Map();

  constructor(
    private readonly facts: Facts,
    private readonly names: Names,
    private readonly ranges: TermRanges,
  ) {}

  /** `uint8_t grid[2][3]`. Without a name, the type alone. */
  declare(shape: Shape, name: string = ""): string {
    if (shape.kind === "list")
      return this.declare(shape.element, `${name}[${this.ranges.of(shape.length).max}]`);
    if (shape.kind === "function") return this.signature(shape, `(*${name})`);
    const [, marks, rest] = /^([*&]*)(.*)$/.exec(name)!;
    return `${this.nameOf(shape)}${marks} ${rest}`.trimEnd();
  }

  /** A second name for an object that lives elsewhere. */
  borrow(shape: Shape, name: string): string {
    if (shape.kind !== "list") return this.declare(shape, isObject(shape) ? `&${name}` : name);
    return this.declare(shape.element, shape.element.kind === "list" ? `(*${name})` : `*${name}`);
  }

  /** Whether a parameter takes lists of several lengths, and so is followed by the length. */
  varies(shape: Shape): shape is ListShape & { readonly varies?: true } {
    if (shape.kind !== "list") return false;
    const { min, max } = this.ranges.of(shape.length);
    return min !== max;
  }

  lengthName(list: string): string {
    return this.names.companion(list, "Length");
  }

  signature(
    { params, result }: FunctionShape,
    name: string,
    paramNames: readonly string[] = [],
  ): string {
    const list = params.flatMap((param, i) => {
      const own = paramNames[i] ?? "";
      const declared = this.borrow(param, own);
      if (!this.varies(param)) return [declared];
      return [
        declared,
        this.declare({ kind: "number", term: param.length }, own && this.lengthName(own)),
      ];
    });
    return this.declare(result, `${name}(${list.join(", ")})`);
  }

  private nameOf(shape: Exclude<Shape, ListShape | FunctionShape>): string {
    switch (shape.kind) {
      case "number":
        return cppType(this.ranges.storage(shape.term));
      case "record":
        return this.record(shape);
      case "native":
        return shape.name;
      default:
        return { void: "void", boolean: "bool", text: "const char*" }[shape.kind];
    }
  }

  record(shape: RecordShape): string {
    const root = rootRecord(shape);
    if (!this.records.has(root)) {
      for (const field of root.fields.values()) this.declare(field);
      const { declaration } = root;
      const named =
        declaration && ts.isTypeLiteralNode(declaration) ? declaration.parent : declaration;
      const hasName = named && (named === declaration || ts.isTypeAliasDeclaration(named));
      const name = hasName
        ? ts.getNameOfDeclaration(named as ts.Declaration)?.getText()
        : undefined;
      this.records.set(root, name ? this.names.alone(name) : this.names.fresh("Record"));
    }
    return this.records.get(root)!;
  }

  member(member: ts.EnumMember): string {
    if (!this.members.has(member)) {
      const name = member.name.getText();
      this.members.set(member, this.names.alone(name, `${member.parent.name.text}_${name}`));
    }
    return this.members.get(member)!;
  }

  /** The smallest that holds all its members. */
  enumType(node: ts.EnumDeclaration): NumberType {
    if (!this.enumTypes.has(node))
      this.enumTypes.set(node, smallestType(around(0, ...this.valuesOf(node))));
    return this.enumTypes.get(node)!;
  }

  /** The values of the enum's members. */
  valuesOf(node: ts.EnumDeclaration): number[] {
    return node.members.map((member) =>
      Number(this.facts.checked.checker.getConstantValue(member)),
    );
  }
}
