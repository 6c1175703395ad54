// Reads a package's code into the same declarations that a device's own calls have.
import ts from "typescript";
import { Api, lastPartOf, ownerOf } from "../../blocks/catalogue/api";
import type { DeclarationControl } from "../../runtime/api/controls";
import type { BlockWording, ClassDeclaration, Declaration } from "../../runtime/api/declaration";
import type { EnumMember, FunctionDeclaration, Param } from "../../runtime/api/declaration";
import type { TypeText, ValueDeclaration } from "../../runtime/api/declaration";
import { needing } from "../../runtime/api/differences";
import type { Package, PackageRole, PackageSource } from "../../runtime/api/package";
import type { Environment } from "../../runtime/environment/environment";
import type { Words } from "../../runtime/words";
import { descriptionOf, exampleOf } from "../frontend/annotations";
import { filesOf } from "../frontend/package-files";
import { hasModifier, isStatic, nameOf, qualifiedName } from "../frontend/syntax";
import { annotated, Annotations, isNamedByWord, publicNodesIn } from "./annotated";
import { Wording, type Rows } from "./block-wording";
import { CallReader, isCallable, isMethod, type Callable } from "./calls";
import { drawerColour } from "./drawer-colour";
import { Drawers } from "./drawers";
import { variableIn } from "./starters";
import { Texts } from "./texts";
import { textOf } from "./type-text";

interface PackageToRead {
  /** With all its files, for its translations are among them. */
  readonly source: PackageSource;
  readonly role: PackageRole;
  readonly fromLibrary?: boolean;
  /** Its code, as the checker has it. */
  readonly files: readonly ts.SourceFile[];
  readonly checker: ts.TypeChecker;
  /** Without the package. It may add to the drawers there, and use the pickers. */
  readonly below: Environment;
}

type Named = Pick<Declaration, "name" | "help" | "example" | "hidden">;
type ClassLike = ts.ClassDeclaration | ts.InterfaceDeclaration;

/** With more, MakeCode gives each segment of a wording a row. */
const MOST_IN_A_ROW = 3;

function isValue(node: ts.Node): boolean {
  const isProperty = ts.isPropertyDeclaration(node) || ts.isPropertySignature(node);
  return ts.isVariableDeclaration(node) || isProperty || ts.isGetAccessor(node);
}

function nodesOf(files: readonly ts.SourceFile[]): ts.Node[] {
  return files.flatMap((file) => publicNodesIn(file.statements));
}

function rowsOf(annotations: Annotations, params: readonly Param[]): Rows {
  const mode = annotations.text("inlineInputMode");
  if (mode === "inline" || mode === "compact") return "wrapped";
  const isExternal = mode === "external" || mode === "variable";
  if (isExternal || annotations.isOn("blockExternalInputs")) return "values";
  return params.length > MOST_IN_A_ROW ? "segments" : "wrapped";
}

export class DeclarationReader {
  private readonly checker: ts.TypeChecker;
  private readonly nodes: readonly ts.Node[];
  private readonly texts: Texts;
  private readonly drawers: Drawers;
  private readonly calls: CallReader;
  private readonly api: Api;
  /** Its blocks and its drawer are then laid out as the device's own are. */
  private readonly isBuiltIn: boolean;
  /** The classes and types of the properties that share their blocks. */
  private readonly combined: Set<string> = new Set();

  constructor({ source, role, fromLibrary, files, checker, below }: PackageToRead) {
    this.checker = checker;
    this.nodes = nodesOf(files);
    this.texts = new Texts(source, role === "builtIn" || !!fromLibrary);
    this.isBuiltIn = role === "builtIn";
    this.drawers = new Drawers({ key: source.key, role }, this.nodes, this.texts, below);
    const others = below.packages.filter((each) => each.role !== "builtIn").flatMap(filesOf);
    const values = this.nodes.flatMap((node) => this.plainDeclarationOf(node) ?? []);
    this.api = new Api([...below.api, ...values]);
    this.calls = new CallReader([...nodesOf(others), ...this.nodes], checker, this.api, this.texts);
  }

  /** The calls are in the toolbox's order. */
  read(): Pick<Package, "api" | "categories"> {
    const api = this.nodes
      .toSorted((a, b) => annotated(b).weight - annotated(a).weight)
      .flatMap((node) => this.declarationOf(node) ?? []);
    return { api, categories: this.drawers.categories };
  }

  private declarationOf(node: ts.Node): Declaration | undefined {
    if (isCallable(node)) {
      // Our own packages describe the constructors that programs are to use.
      const isUnsung = ts.isConstructorDeclaration(node) && !descriptionOf(node);
      if (isUnsung && this.texts.isInCatalogue) return undefined;
      const { needs } = this.api.find("function", annotated(node).get("needsWhat") ?? "") ?? {};
      return needs && !needs.when ? needing(this.callOf(node), needs) : this.callOf(node);
    }
    const plain = this.plainDeclarationOf(node);
    if (plain?.kind === "class") return { ...plain, variable: this.variableFor(plain.name) };
    if (plain?.kind !== "constant" && plain?.kind !== "property") return plain;
    return { ...plain, block: this.valueBlockOf(node, plain) };
  }

  /** A type, or a value without its block. */
  private plainDeclarationOf(node: ts.Node): Declaration | undefined {
    if (ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node)) return this.classOf(node);
    if (ts.isEnumDeclaration(node)) {
      const members = this.declaringNodesOf(node)
        .filter(ts.isEnumDeclaration)
        .flatMap((each) => each.members.filter(isNamedByWord));
      return { kind: "enum", ...this.named(node), members: members.map((m) => this.memberOf(m)) };
    }
    if (!isValue(node)) return undefined;
    const kind = ts.isVariableDeclaration(node) || isStatic(node) ? "constant" : "property";
    const type = this.checker.getTypeAtLocation(node);
    const control = kind === "constant" ? this.instanceControl(node, type) : this.combining(node);
    return { kind, ...this.named(node), type: textOf(type, this.checker), control };
  }

  private named(node: ts.Node): Named {
    const [name, annotations] = [qualifiedName(node)!, annotated(node)];
    return {
      name,
      help: this.texts.help(descriptionOf(node), name, name, annotations),
      example: exampleOf(node),
      ...(annotations.isOn("deprecated") && { hidden: true }),
    };
  }

  /** A getter's setter, and the other parts of an enum. */
  private declaringNodesOf(node: ts.Node): readonly ts.Node[] {
    const { name } = node as ts.NamedDeclaration;
    return (name && this.checker.getSymbolAtLocation(name)?.declarations) ?? [node];
  }

  private baseOf(type: ts.Type): ts.Type | undefined {
    return type.isClassOrInterface() ? this.checker.getBaseTypes(type).at(0) : undefined;
  }

  private classOf(node: ClassLike): ClassDeclaration {
    const base = this.baseOf(this.checker.getTypeAtLocation(node));
    return { kind: "class", ...this.named(node), extends: base && textOf(base, this.checker) };
  }

  private memberOf(node: ts.EnumMember): EnumMember {
    const [name, annotations] = [nameOf(node)!, annotated(node)];
    const written = annotations.text("block") ?? (this.texts.isInCatalogue ? undefined : name);
    const value = Number(annotations.text("enumval") ?? this.checker.getConstantValue(node));
    return {
      name,
      value: Number.isFinite(value) ? value : 0,
      label: written ? this.texts.label(written, qualifiedName(node)!, annotations) : undefined,
      ...(annotations.isHidden && { hidden: true }),
    };
  }

  /** A fixed instance is of its class and of each above it. Other constants may name a picker. */
  private instanceControl(node: ts.Node, type: ts.Type): DeclarationControl | undefined {
    const identity = annotated(node).text("blockIdentity");
    if (!annotated(node).isOn("fixedInstance"))
      return identity ? { kind: "instance", families: [identity] } : undefined;
    const families: string[] = [];
    for (let each: ts.Type | undefined = type; each; each = this.baseOf(each))
      families.push(textOf(each, this.checker));
    return { kind: "instance", families };
  }

  private combining(node: ts.Node): DeclarationControl | undefined {
    const nodes = this.declaringNodesOf(node);
    if (!new Annotations(nodes).isOn("blockCombine")) return undefined;
    const isWritable = ts.isGetAccessor(node)
      ? nodes.some(ts.isSetAccessor)
      : !hasModifier(node, ts.SyntaxKind.ReadonlyKeyword);
    return { kind: "combined", isWritable };
  }

  private valueBlockOf(node: ts.Node, value: ValueDeclaration<never>): BlockWording | undefined {
    const { name, kind, control } = value;
    const annotations = new Annotations(this.declaringNodesOf(node).toReversed());
    const written = annotations.text("block") ?? lastPartOf(name);
    if (control) {
      const block = this.blockOf(node, annotations, this.texts.label(written, name, annotations));
      return this.standsForOthers(value) ? block : { ...block, listing: "hidden" };
    }
    if (annotations.get("block") === undefined) return undefined;
    const wording = new Wording(
      written,
      kind === "property" ? [{ name: "this", part: "this" }] : [],
    );
    return this.blockOf(node, annotations, this.textOf(wording, node, "wrapped"));
  }

  /** The toolbox has the first of the properties that share their blocks. */
  private standsForOthers({ name, type, control }: ValueDeclaration<never>): boolean {
    if (control?.kind !== "combined") return false;
    const key = `${ownerOf(name)} ${type}`;
    const isFirst = !this.combined.has(key);
    this.combined.add(key);
    return isFirst;
  }

  private callOf(node: Callable): FunctionDeclaration<never> {
    const annotations = annotated(node);
    const { params, wording } = this.calls.read(node);
    const isConstructor = ts.isConstructorDeclaration(node);
    return {
      kind: isConstructor ? "constructor" : isMethod(node) ? "method" : "function",
      ...this.named(node),
      typeParameters: node.typeParameters?.map(({ name }) => name.text),
      params,
      returns: isConstructor ? undefined : this.resultOf(node),
      block: wording && this.callBlockOf(node, params, wording),
      replacesHandlerOf: annotations.get("replacesHandlerOf"),
      givesTurn: annotations.isOn("givesTurn"),
    };
  }

  private callBlockOf(node: Callable, params: readonly Param[], wording: Wording): BlockWording {
    const annotations = annotated(node);
    const isShown = ({ name, handler }: Param): boolean =>
      !!handler || wording.gapFor(name.replace("...", ""))?.isFolded === false;
    const values = params.filter((each) => isShown(each) && !each.handler);
    const takesHandler = params.some(({ handler }) => handler);
    const text = this.textOf(wording, node, rowsOf(annotations, values));
    return {
      ...this.blockOf(node, annotations, text),
      event:
        takesHandler && this.resultOf(node) === "void" && !annotations.isOn("handlerStatement"),
      afterStart: annotations.isOn("afterOnStart") || undefined,
      usual: this.isBuiltIn ? undefined : params.findLastIndex(isShown) + 1,
      growsAtOnce: annotations.get("expandableArgumentMode") === "toggle" || undefined,
      variable: this.variableSetBy(node),
      object: isMethod(node) ? this.calls.objectOf(node) : undefined,
    };
  }

  private textOf(wording: Wording, node: ts.Node, rows: Rows): Words {
    const polish = (translation: string): string | undefined =>
      wording.translated(translation, rows);
    return this.texts.wording(wording.text(rows), qualifiedName(node)!, annotated(node), polish);
  }

  private blockOf(node: ts.Node, annotations: Annotations, text: Words): BlockWording {
    const category = this.drawers.add(qualifiedName(node)!, node, annotations);
    const isHidden = annotations.isHidden || this.drawers.hides(node);
    const isMore = annotations.isOn("advanced") && category.parent === undefined;
    // A picker is white in MakeCode, where it is all field.
    const own = annotations.get("shim") === "TD_ID" ? undefined : annotations.get("color");
    return {
      text,
      category,
      listing: isHidden ? "hidden" : isMore ? "more" : undefined,
      colour: own && drawerColour(own, category.colour),
    };
  }

  private variableSetBy(node: Callable): string | undefined {
    const written = annotated(node).get("blockSetVariable");
    const result = written === undefined ? "void" : this.resultOf(node);
    if (result === "void") return undefined;
    return variableIn(written) ?? variableIn(lastPartOf(result).toLowerCase()) ?? "item";
  }

  /** MakeCode has the name on a call that makes such an object, and best on one that needs none. */
  private variableFor(type: TypeText): string | undefined {
    const makers = this.nodes
      .filter(isCallable)
      .filter((each) => this.variableSetBy(each) && this.resultOf(each) === type);
    const maker = makers.find((each) => !isMethod(each)) ?? makers.at(0);
    return maker && this.variableSetBy(maker);
  }

  private resultOf(node: Callable): TypeText {
    return textOf(this.checker.getSignatureFromDeclaration(node)!.getReturnType(), this.checker);
  }
}
