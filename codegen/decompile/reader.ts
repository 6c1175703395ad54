// What the readers of statements and expressions share. A reader reads a node's parts in the order
// of the text, and gives `undefined`, before it has read any, for a node that no block can say.
import ts from "typescript";
import { catalogueFor, type Catalogue } from "../../blocks/catalogue/catalogue";
import type { BlockJson, BlockState, ConnectionJson } from "../../blocks/catalogue/stored";
import type { Span } from "../../runtime/problem";
import type { CheckedProgram } from "../frontend/check";
import { isReserved } from "../generate/identifiers";
import { isTypeText, keepsItsIndentation } from "../generate/literals";
import { addState, Comments } from "./comments";
import { Lines } from "./lines";

/** What lies deeper stays text. Nobody could read it as blocks. */
const DEEPEST = 80;

export type Inputs = Record<string, ConnectionJson | undefined>;

export function block(
  type: string,
  fields: Record<string, string> = {},
  inputs: Inputs = {},
  state: BlockState = {},
): BlockJson {
  const made = addState({ type }, state);
  if (Object.keys(fields).length > 0) made.fields = fields;
  for (const [name, input] of Object.entries(inputs)) if (input) (made.inputs ??= {})[name] = input;
  return made;
}

export interface Choices {
  /** The names that the user chose in the blocks, by their spelling in the text. */
  readonly names: ReadonlyMap<string, string>;
  /** Statements to be kept as text. */
  readonly asCode: ReadonlySet<ts.Node>;
  /** Only to be looked at, so a name that nothing declares may pass for a variable. */
  readonly isSnippet?: boolean;
}

export class Reader {
  readonly catalogue: Catalogue;
  readonly lines: Lines;
  readonly comments: Comments;
  readonly spans: Map<BlockJson, Span> = new Map();
  private readonly texts: Map<ts.Node, boolean> = new Map();
  private depth: number = 0;

  constructor(
    readonly checked: CheckedProgram,
    private readonly choices: Choices,
  ) {
    this.catalogue = catalogueFor(checked.environment);
    this.lines = new Lines(checked.file);
    this.comments = new Comments(checked.file, this.lines);
  }

  start(node: ts.Node): number {
    return node.getStart(this.checked.file);
  }

  textOf(node: ts.Node): string {
    return node.getText(this.checked.file);
  }

  /** Notes which text a block stands for. */
  at(node: ts.Node, made: BlockJson): BlockJson {
    this.spans.set(made, this.lines.spanOf(node));
    return made;
  }

  /** Reads one level further in, unless the node is to stay text. */
  within<T>(node: ts.Node, read: () => T | undefined): T | undefined {
    if (this.depth >= DEEPEST || this.choices.asCode.has(node)) return undefined;
    this.depth++;
    const result = read();
    this.depth--;
    return result;
  }

  /** The text for a code block, which takes its comments along. */
  code(node: ts.Node): string {
    const span = this.lines.spanOf(node);
    this.comments.take(span.end, span.start);
    const text = this.lines.text.slice(span.start, span.end).replace(/\r\n?/g, "\n");
    return keepsItsIndentation(text) ? text : this.lines.dedented(span);
  }

  name({ text }: ts.Identifier): string {
    return this.choices.names.get(text) ?? text;
  }

  /** Marks the declared names that the generator would otherwise steer clear of. */
  declaring(...names: readonly ts.Identifier[]): BlockState {
    const taken = names
      .map(({ text }) => text)
      .filter((name) => isReserved(name) || this.catalogue.api.globals.has(name));
    return taken.length > 0 ? { shadows: taken } : {};
  }

  /** Whether a `type` field can hold it. */
  fitsField(type: ts.TypeNode | undefined): boolean {
    return !type || isTypeText(this.textOf(type));
  }

  type(type: ts.TypeNode | undefined): string {
    return type ? this.textOf(type) : "";
  }

  /** Where the program itself declares a name. */
  ownDeclaration(name: ts.Identifier): ts.Declaration | undefined {
    const { checker, file } = this.checked;
    const isShorthand = ts.isShorthandPropertyAssignment(name.parent);
    const symbol = isShorthand
      ? checker.getShorthandAssignmentValueSymbol(name.parent)
      : checker.getSymbolAtLocation(name);
    return symbol?.declarations?.find(
      (each) => each.getSourceFile() === file && !ts.isInterfaceDeclaration(each),
    );
  }

  /** Whether the blocks can see the declaration of a name from where it is used. */
  isVariable(node: ts.Node): node is ts.Identifier & { __variable?: true } {
    if (!ts.isIdentifier(node)) return false;
    if (this.choices.isSnippet && !this.checked.declarationOf(node)) return true;
    const declaration = this.ownDeclaration(node);
    if (!declaration || this.isEntryPoint(declaration) || ts.isEnumMember(declaration))
      return false;
    const root = ts.isBindingElement(declaration)
      ? ts.walkUpBindingElementsAndPatterns(declaration)
      : declaration;
    return !ts.isVariableDeclaration(root) || keywordOf(root.parent) !== undefined;
  }

  isEntryPoint(node: ts.Node): boolean {
    if (!ts.isFunctionDeclaration(node) || !ts.isSourceFile(node.parent)) return false;
    return Object.hasOwn(this.checked.kind.entryPoints ?? {}, node.name?.text ?? "");
  }

  typeOf(node: ts.Expression): ts.Type {
    const { checker } = this.checked;
    // Asking at a name's place would follow the whole flow of the program up to there.
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    return symbol ? checker.getTypeOfSymbol(symbol) : checker.getTypeAtLocation(node);
  }

  isText(node: ts.Expression): boolean {
    if (!this.texts.has(node)) {
      const type = this.typeOf(node);
      const types = type.isUnion() ? type.types : [type];
      this.texts.set(
        node,
        types.every(({ flags }) => flags & ts.TypeFlags.StringLike),
      );
    }
    return this.texts.get(node)!;
  }
}

/** Of a list of declarations. `var` has other rules of scope, and no block. */
export function keywordOf({ flags }: ts.Node): "let" | "const" | undefined {
  const kind: ts.NodeFlags = flags & ts.NodeFlags.BlockScoped;
  if (kind === ts.NodeFlags.Let) return "let";
  return kind === ts.NodeFlags.Const ? "const" : undefined;
}
