// A kind's API as the .d.ts that programs are checked against.
import type {
  ClassDeclaration,
  Declaration,
  FunctionDeclaration,
  Signature,
} from "../../runtime/api/declaration";

/** The types that TypeScript's checker can't do without. */
const PRELUDE = `interface Array<T> { [index: number]: T; }
interface String { readonly [index: number]: string; }
interface Boolean {}
interface Number {}
interface Object {}
interface Function { __function: Function; }
interface CallableFunction extends Function {}
interface NewableFunction extends Function {}
interface IArguments { __arguments: IArguments; }
interface RegExp { __regExp: RegExp; }
interface TemplateStringsArray extends Array<string> {}`;

const BUILT_IN = new Set(["Array", "String", "Boolean", "Number", "Object"]);

export function declarationsText(api: readonly Declaration[]): string {
  const members = new Map<string, Declaration[]>();
  for (const declaration of api) {
    const owner = classOf(declaration);
    if (owner !== undefined) members.set(owner, [...(members.get(owner) ?? []), declaration]);
  }
  const spaces = new Map<string, string[]>();
  for (const declaration of api.filter((each) => classOf(each) === undefined)) {
    const space = splitName(declaration.name).owner;
    if (!spaces.has(space)) spaces.set(space, []);
    spaces.get(space)!.push(...statementsFor(declaration, members.get(declaration.name) ?? []));
  }
  const texts = [...spaces].map(([space, statements]) =>
    space === ""
      ? statements.map((statement) => `declare ${statement}`).join("\n")
      : `declare namespace ${space} {\n${statements.join("\n")}\n}`,
  );
  return [PRELUDE, ...texts, ""].join("\n");
}

function splitName(name: string): { owner: string; own: string } {
  const dot = name.lastIndexOf(".");
  return { owner: name.slice(0, Math.max(dot, 0)), own: name.slice(dot + 1) };
}

function classOf({ kind, name }: Declaration): string | undefined {
  if (kind === "constructor") return name;
  return kind === "method" || kind === "property" ? splitName(name).owner : undefined;
}

function statementsFor(declaration: Declaration, members: readonly Declaration[]): string[] {
  const name = splitName(declaration.name).own;
  switch (declaration.kind) {
    case "class":
      return classStatements(declaration, members);
    case "enum": {
      const values = declaration.members.map((each) => `${each.name} = ${each.value}`);
      return [`enum ${name} { ${values.join(", ")} }`];
    }
    case "alias":
      return [`type ${name} = ${declaration.type};`];
    case "constant":
    case "property":
      return [`${declaration.set ? "let" : "const"} ${name}: ${declaration.type};`];
    default:
      return [`function ${name}${signatureText(declaration)};`];
  }
}

/** An interface, merged with a class if `new` can make one. */
function classStatements(type: ClassDeclaration, members: readonly Declaration[]): string[] {
  const own = splitName(type.name).own;
  const name = own + typeParametersText(type.typeParameters);
  const lines = members.flatMap(memberLines);
  if (!BUILT_IN.has(type.name)) {
    if (type.element) lines.push(`[index: number]: ${type.element};`);
    // With no member, any value at all would pass for one.
    if (lines.length === 0) lines.push(`__${own}: ${name};`);
  }
  const base = type.extends ? ` extends ${type.extends}` : "";
  const statements = [`interface ${name}${base} {\n${lines.join("\n")}\n}`];
  const constructors = members
    .filter((each): each is FunctionDeclaration<never> => each.kind === "constructor")
    .map((each) => `constructor(${paramsText(each)});`);
  if (constructors.length > 0) statements.push(`class ${name} { ${constructors.join(" ")} }`);
  return statements;
}

function memberLines(member: Declaration): string[] {
  const name = splitName(member.name).own;
  if (member.kind === "method") return [`${name}${signatureText(member)};`];
  if (member.kind === "property")
    return [`${member.set ? "" : "readonly "}${name}: ${member.type};`];
  return [];
}

function signatureText(signature: Signature<never>): string {
  const generics = typeParametersText(signature.typeParameters);
  return `${generics}(${paramsText(signature)}): ${signature.returns ?? "void"}`;
}

function paramsText({ params = [] }: Signature<never>): string {
  return params.map((each) => `${each.name}${each.optional ? "?" : ""}: ${each.type}`).join(", ");
}

function typeParametersText(names: readonly string[] = []): string {
  return names.length > 0 ? `<${names.join(", ")}>` : "";
}
