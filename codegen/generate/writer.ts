// What the writers of statements and expressions share.
import type { Catalogue } from "../../blocks/catalogue/catalogue";
import { Names, type Binding } from "../../blocks/catalogue/scopes";
import type { BlockNode, Fault } from "../../blocks/catalogue/tree";
import { ValueTypes } from "../../blocks/catalogue/value-types";
import { words, type Words } from "../../runtime/words";
import { Identifiers } from "./identifiers";
import { isTypeText } from "./literals";

export class Writer {
  readonly names: Names;
  readonly types: ValueTypes;
  readonly identifiers: Identifiers;
  readonly faults: Fault[] = [];
  /** The `set` blocks that also declare their variable. */
  readonly declaring: Set<BlockNode> = new Set();
  /** How many `repeat` blocks enclose the one being written. */
  repeats: number = 0;

  constructor(
    hats: BlockNode[],
    readonly catalogue: Catalogue,
    /** What ends a simple statement: a semicolon, or nothing. */
    readonly end: string = "",
    madeVariables?: readonly string[],
  ) {
    this.names = new Names({ hats, loose: [] }, catalogue.api, madeVariables);
    this.types = new ValueTypes(hats, this.names);
    this.identifiers = new Identifiers(this.names, catalogue);
  }

  name(node: BlockNode, field: string): string {
    const binding = this.names.of(node, field);
    return binding ? this.identifiers.of(binding) : this.identifiers.ofUnknown(node.fields[field]);
  }

  /** The program's own enum of this name. */
  enumCalled(name: string): Binding | undefined {
    const binding = this.names.global.bindings.get(name);
    return binding?.role === "enum" ? binding : undefined;
  }

  type(text: string, node?: BlockNode): string {
    const item = text.split("[")[0];
    const own = this.enumCalled(item);
    const type = own ? this.identifiers.of(own) + text.slice(item.length) : text;
    if (isTypeText(type)) return type;
    this.fault(node, words("This is not a type."));
    return "any";
  }

  annotation(text: string | undefined, node?: BlockNode): string {
    return text ? `: ${this.type(text, node)}` : "";
  }

  fault(node: BlockNode | undefined, message: Words): void {
    this.faults.push({ block: node?.id, message });
  }
}
