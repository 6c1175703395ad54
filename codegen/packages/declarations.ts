// Reads a package's code into the same declarations that a device's own calls have.
import ts from "typescript";
import { HALF_CIRCLE, PIANO, SWITCH, type ParamControl } from "../../runtime/api/controls";
import type {
  BlockWording,
  Category,
  Declaration,
  EnumMember,
  FunctionDeclaration,
  Group,
  Param,
} from "../../runtime/api/declaration";
import { verbatim, type Words } from "../../runtime/words";
import { annotationsOf, descriptionOf, exampleOf } from "../frontend/annotations";
import { hasModifier, isStatic, nameOf, qualifiedName } from "../frontend/syntax";
import { wordingFrom } from "./block-wording";
import { drawerColour } from "./drawer-colour";

type Annotations = ReadonlyMap<string, string>;
type Callable = ts.FunctionDeclaration | ts.MethodDeclaration | ts.ConstructorDeclaration;

/** MakeCode's, for a block that gives none. Heavier ones come first. */
const USUAL_WEIGHT = 50;
/** By MakeCode's names for the blocks that fill a parameter. */
const CONTROLS = new Map<string | undefined, ParamControl>([
  ["toggleOnOff", SWITCH],
  ["toggleHighLow", SWITCH],
  ["device_note", PIANO],
  ["protractorPicker", { kind: "dial", dial: HALF_CIRCLE }],
]);
const FULL_NAMES = ts.TypeFormatFlags.UseFullyQualifiedType | ts.TypeFormatFlags.NoTruncation;

function isPublic(node: ts.Node): boolean {
  const { ExportKeyword, PrivateKeyword, ProtectedKeyword } = ts.SyntaxKind;
  if (nameOf(node)?.startsWith("_")) return false;
  if (ts.isClassElement(node))
    return !hasModifier(node, PrivateKeyword) && !hasModifier(node, ProtectedKeyword);
  return ts.isSourceFile(node.parent) || hasModifier(node, ExportKeyword);
}

/** All that a program can name in some files, in the order of their text. */
function publicNodesIn(nodes: readonly ts.Node[]): ts.Node[] {
  return nodes.flatMap((node) => {
    if (!isPublic(node) && !ts.isModuleDeclaration(node.parent)) return [];
    if (ts.isVariableStatement(node))
      return node.declarationList.declarations.filter((each) => /^[^_]/.test(nameOf(each) ?? ""));
    if (ts.isClassDeclaration(node)) return [node, ...publicNodesIn(node.members)];
    if (!ts.isModuleDeclaration(node) || !node.body) return [node];
    const { body } = node;
    return [node, ...publicNodesIn(ts.isModuleBlock(body) ? body.statements : [body])];
  });
}

function isOutermost(node: ts.Node): boolean {
  return ts.isModuleDeclaration(node) && ts.isSourceFile(node.parent);
}

function starterOf(type: string, given: string | undefined): string | undefined {
  return given !== undefined && type === "string" ? JSON.stringify(given) : given;
}

export class DeclarationReader {
  private readonly nodes: readonly ts.Node[];
  private readonly drawers: Map<string, Category> = new Map();

  constructor(
    private readonly key: string,
    files: readonly ts.SourceFile[],
    private readonly checker: ts.TypeChecker,
    /** What becomes of the English that the author wrote. */
    private readonly toWords: (english: string) => Words,
  ) {
    this.nodes = files.flatMap((file) => publicNodesIn(file.statements));
  }

  /** The calls are in the toolbox's order. */
  read(): { api: Declaration[]; categories: Category[] } {
    const weightOf = (node: ts.Node): number =>
      Number(annotationsOf(node).get("weight")) || USUAL_WEIGHT;
    const nodes = this.nodes
      .map((node) => ({ node, weight: weightOf(node) }))
      .sort((a, b) => b.weight - a.weight)
      .map(({ node }) => node);
    const api = nodes.flatMap((node) => this.declarationOf(node) ?? []);
    const categories = [...this.drawers.values()].map((drawer) => ({
      ...drawer,
      groups: this.groupsOf(drawer, nodes),
    }));
    return { api, categories };
  }

  /** Those that the namespace lists come first, and then the others as their calls name them. */
  private groupsOf(drawer: Category, nodes: readonly ts.Node[]): Group[] {
    const listed = this.annotationsOfSpace(drawer.id).get("groups") ?? "";
    const members = new Map<string, Set<string>>();
    for (const [, , name] of listed.matchAll(/(["'])(.+?)\1/g)) members.set(name, new Set());
    for (const node of nodes) {
      const annotations = annotationsOf(node);
      const name = annotations.get("group");
      if (!name || !annotations.has("block") || this.drawerIdOf(node) !== drawer.id) continue;
      members.set(name, (members.get(name) ?? new Set<string>()).add(qualifiedName(node)!));
    }
    return [...members]
      .filter(([, blocks]) => blocks.size > 0)
      .map(([name, blocks]) => ({ name: this.toWords(name), blocks: [...blocks] }));
  }

  private declarationOf(node: ts.Node): Declaration | undefined {
    const description = descriptionOf(node);
    const name = qualifiedName(node)!;
    const help = description ? this.toWords(description) : verbatim(name);
    const named = { name, help, example: exampleOf(node) };
    if (ts.isClassDeclaration(node))
      return { kind: "class", ...named, variable: this.variableFor(name) };
    if (ts.isEnumDeclaration(node))
      return { kind: "enum", ...named, members: node.members.map((each) => this.memberOf(each)) };
    if (
      ts.isVariableDeclaration(node) ||
      ts.isPropertyDeclaration(node) ||
      ts.isGetAccessor(node)
    ) {
      const kind = ts.isVariableDeclaration(node) || isStatic(node) ? "constant" : "property";
      const type = this.textOf(this.checker.getTypeAtLocation(node));
      const block = this.blockOf(node, kind === "property" ? ["this"] : []);
      return { kind, ...named, type, block };
    }
    if (ts.isConstructorDeclaration(node))
      return description ? { ...named, ...this.callOf(node, "constructor") } : undefined;
    if (!ts.isFunctionDeclaration(node) && !ts.isMethodDeclaration(node)) return undefined;
    const isMethod = ts.isMethodDeclaration(node) && !isStatic(node);
    return { ...named, ...this.callOf(node, isMethod ? "method" : "function") };
  }

  private callOf(
    node: Callable,
    kind: FunctionDeclaration<never>["kind"],
  ): Omit<FunctionDeclaration<never>, "name" | "help"> {
    const annotations = annotationsOf(node);
    const params = node.parameters.map((each) => this.paramOf(each, annotations));
    const returns = kind === "constructor" ? undefined : this.resultOf(node);
    const gaps = params.flatMap(({ name, handler }) => handler?.map((told) => told.name) ?? name);
    const block = this.blockOf(node, kind === "method" ? ["this", ...gaps] : gaps);
    const isEvent =
      returns === "void" && !!params.at(-1)?.handler && !annotations.has("handlerStatement");
    return {
      kind,
      typeParameters: node.typeParameters?.map(({ name }) => name.text),
      params,
      returns,
      block: block && { ...block, event: isEvent },
      replacesHandlerOf: annotations.get("replacesHandlerOf"),
      givesTurn: annotations.has("givesTurn"),
    };
  }

  private paramOf(node: ts.ParameterDeclaration, annotations: Annotations): Param {
    const name = node.name.getText();
    const given = this.checker.getTypeAtLocation(node);
    const type = this.textOf(given);
    const [min, max] = ["min", "max"].map((end) => Number(annotations.get(`${name}.${end}`)));
    const told = given.getCallSignatures().at(0)?.parameters;
    return {
      name: node.dotDotDotToken ? `...${name}` : name,
      type,
      optional: this.checker.isOptionalParameter(node),
      starter: starterOf(type, annotations.get(`${name}.defl`)) ?? node.initializer?.getText(),
      control: CONTROLS.get(annotations.get(`${name}.shadow`)),
      range: min < max ? [min, max] : undefined,
      handler: told?.map((each) => ({
        name: each.name,
        type: this.textOf(this.checker.getTypeOfSymbol(each)),
      })),
    };
  }

  private memberOf(node: ts.EnumMember): EnumMember {
    const label = annotationsOf(node).get("block");
    return {
      name: nameOf(node) ?? "",
      value: Number(this.checker.getConstantValue(node)),
      label: label ? this.toWords(label) : undefined,
    };
  }

  private blockOf(node: ts.Node, gaps: readonly string[]): BlockWording | undefined {
    const annotations = annotationsOf(node);
    const written = annotations.get("block");
    if (written === undefined) return undefined;
    const isOn = (key: string): boolean => annotations.get(key) === "true";
    const wording = isOn("block") ? (nameOf(node) ?? "new") : wordingFrom(written, gaps);
    const more = isOn("advanced") ? "more" : undefined;
    return {
      text: this.toWords(wording),
      category: this.drawerOf(node),
      listing: isOn("blockHidden") || isOn("deprecated") ? "hidden" : more,
    };
  }

  /** There is a drawer for each outermost namespace. */
  private drawerIdOf(node: ts.Node): string {
    const space = ts.findAncestor(node, isOutermost);
    return space ? nameOf(space)! : this.key;
  }

  /** Any file may describe a namespace. */
  private annotationsOfSpace(id: string): Annotations {
    const spaces = this.nodes.filter((each) => isOutermost(each) && nameOf(each) === id);
    return new Map(spaces.flatMap((each) => [...annotationsOf(each)]));
  }

  private drawerOf(node: ts.Node): Category {
    const id = this.drawerIdOf(node);
    if (!this.drawers.has(id)) {
      const annotations = this.annotationsOfSpace(id);
      const name = annotations.get("block");
      this.drawers.set(id, {
        id,
        name: name ? this.toWords(name) : verbatim(id[0].toUpperCase() + id.slice(1)),
        colour: drawerColour(annotations.get("color")),
        advanced: annotations.get("advanced") === "true",
      });
    }
    return this.drawers.get(id)!;
  }

  /** MakeCode has the name on a call that makes such an object. */
  private variableFor(type: string): string | undefined {
    const makes = (node: ts.Node): boolean =>
      ts.isFunctionLike(node) && this.resultOf(node) === type;
    const names = this.nodes
      .filter(makes)
      .map((each) => annotationsOf(each).get("blockSetVariable"));
    return names.find((name) => name !== undefined);
  }

  private resultOf(node: ts.SignatureDeclaration): string {
    return this.textOf(this.checker.getSignatureFromDeclaration(node)!.getReturnType());
  }

  private textOf(type: ts.Type): string {
    const widened = this.checker.getBaseTypeOfLiteralType(type);
    return this.checker.typeToString(widened, undefined, FULL_NAMES);
  }
}
