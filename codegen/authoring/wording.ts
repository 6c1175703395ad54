// A block's wording as an author types it, with `{name}` for a gap, and as MakeCode wants it.
import ts from "typescript";

const TYPED_GAP = /\{([^{}\s]+)\}/;
/** A sign made plain, a break, or a gap with perhaps the block that fills it. */
const WRITTEN = /\\(.)|\|+|([$%])(\w+)(?:=\w+)?/g;

const squeezed = (text: string): string => text.replace(/\s+/g, " ").trim();

/** `%name` stands for the next parameter that no `$name` has taken. */
export function shownWording(written: string, params: readonly string[]): string {
  const named = [...written.matchAll(WRITTEN)].map(([, , sign, name]) => sign === "$" && name);
  const left = params.filter((param) => !named.includes(param));
  const shown = (_all: string, plain?: string, sign?: string, name?: string): string =>
    plain ?? (sign ? `{${sign === "$" ? name : (left.shift() ?? name)}}` : " ");
  return squeezed(written.replace(WRITTEN, shown));
}

/** Each parameter that must be given gets one gap, at the end if need be. Other braces stay words. */
export function writtenWording(typed: string, params: readonly ts.ParameterDeclaration[]): string {
  if (typed.trim() === "") return "";
  const left = new Map(params.map((param) => [param.name.getText(), param]));
  const gap = (name: string): string => (/^\w+$/.test(name) ? ` $${name} ` : " %value ");
  const pieces = typed.split(TYPED_GAP).map((piece, i) => {
    if (i % 2 === 1 && left.delete(piece)) return gap(piece);
    return piece.replaceAll("\\", "＼").replace(/[%$|*_`[]/g, "\\$&");
  });
  const isNeeded = ({ type, initializer, questionToken }: ts.ParameterDeclaration): boolean =>
    !initializer && !questionToken && !(type && ts.isFunctionTypeNode(type));
  const missing = [...left].filter(([, param]) => isNeeded(param)).map(([name]) => gap(name));
  return squeezed([...pieces, ...missing].join(""));
}
