// Bit fields and unions. A union is kept as one whole number, of which each member is some bits,
// laid out as on an AVR: from the lowest bit up, with no gaps but those that start a byte.
import type { Node } from "web-tree-sitter";
import { bitsOf, isSigned, type NumberType } from "../numbers/number-types";
import { asNumber } from "./expressions";
import { fieldOf } from "./places";
import type { Reader } from "./reader";
import { refuse } from "./refusals";
import { layoutOf, sized, type CType, type Packed, type RecordCType } from "./types";
import {
  cast,
  constantOf,
  converted,
  literal,
  numeric,
  settled,
  truth,
  type Bits,
  type Num,
  type Value,
} from "./values";

function mask(bits: number, type: NumberType): Num {
  return literal(bits, type, bits > 9 ? `0x${bits.toString(16).toUpperCase()}` : undefined);
}

function shifted(r: Reader, value: Num, operator: "<<" | ">>", count: number): Num {
  return count === 0 ? value : r.maths.arithmetic(value, operator, literal(count, "uint8"));
}

/** The lowest bits of a value. */
function lowest(r: Reader, value: Num, width: number): Num {
  const most = 2 ** width - 1;
  if (value.range.min >= 0 && value.range.max <= most && value.benchType !== "float32")
    return value;
  const whole = value.benchType === "float32" ? cast(value, "int32") : value;
  return r.maths.arithmetic(whole, "&", mask(most, width > 15 ? "uint32" : r.chip.int));
}

/** As a field of this type and width gives them back. */
export function narrowed(r: Reader, value: Value, type: CType, width: number): Value {
  if (type.kind !== "number" || width >= bitsOf(type.type)) return value;
  const bits = lowest(r, value as Num, width);
  // An enum with no type of its own has no sign in a bit field.
  if (!isSigned(type.type) || type.isUnsignedInBits) return bits;
  const sign = literal(2 ** (width - 1), "int32");
  return r.maths.arithmetic(r.maths.arithmetic(converted(bits, "int32"), "^", sign), "-", sign);
}

/** What the holder becomes when the bits are given a value. */
export function storedInBits(r: Reader, bits: Bits, value: Value): Value {
  const { holder, type, shift, width } = bits;
  if (shift === undefined) {
    const kept = narrowed(r, value, type, width);
    return type.kind === "number" && type.enumName && kept !== value ? cast(kept, type.type) : kept;
  }
  const own = (holder as Num).type.type;
  const wide = own === "uint8" ? r.chip.int : own;
  const inner = { ...lowest(r, settled(numeric(value)), width), type: sized(wide) };
  const moved = shifted(r, inner, "<<", shift);
  const others = 2 ** bitsOf(own) - 1 - (2 ** width - 1) * 2 ** shift;
  if (others === 0 || constantOf(holder) === 0) return moved;
  const rest = r.maths.arithmetic(holder as Num, "&", mask(others, wide));
  return constantOf(moved) === 0 && !moved.acts ? rest : r.maths.arithmetic(rest, "|", moved);
}

function valueIn(r: Reader, bits: Bits, at: Node): Value {
  const { holder, type, shift, width } = bits;
  const place = { bits, isPlace: true, root: holder.root, part: holder.part, operands: undefined };
  if (type.kind === "record") return { ...holder, ...place, type };
  const moved = shifted(r, asNumber(holder, at), ">>", shift ?? 0);
  if (type.kind !== "number")
    return { ...(shift === undefined ? holder : truth(lowest(r, moved, width))), ...place };
  const isNarrow = width < bitsOf(type.type);
  const value =
    shift === undefined
      ? moved
      : isNarrow
        ? narrowed(r, moved, type, width)
        : converted(moved, type.type);
  return { ...value, ...place, type: { ...type, enumName: undefined } };
}

/** Absent for a member that is a field of its own, with all its bits. */
export function packedMember(
  r: Reader,
  owner: Value,
  type: RecordCType,
  name: string,
  at: Node,
): Value | undefined {
  const member = type.fields.get(name);
  if (!owner.bits && !type.packed) {
    if (member?.width === undefined) return undefined;
    const holder = fieldOf(owner, member, at);
    return valueIn(r, { holder, type: member.type, width: member.width }, at);
  }
  const packed = (type.packed ?? layoutOf(type))?.get(name) ?? refuse(at, "unknown");
  const holder = owner.bits?.holder ?? fieldOf(owner, [...type.fields.values()][0], at);
  const isAll = packed.type.kind === "number" && packed.type.type === (holder as Num).type.type;
  if (isAll && packed.width === bitsOf((holder as Num).type.type)) return holder;
  return valueIn(r, { ...packed, holder, shift: (owner.bits?.shift ?? 0) + packed.shift }, at);
}

/** Turns the fields of a union into members that share one field. `inner` are its nameless structs. */
export function packUnion(
  r: Reader,
  type: RecordCType,
  inner: readonly RecordCType[],
  at: Node,
): void {
  const own = [...type.fields].map((entry) => ({ ...type, fields: new Map([entry]) }));
  const members = [...inner, ...own]
    .sort((a, b) => firstKey(a) - firstKey(b))
    .flatMap((each): [string, Packed][] => [...(layoutOf(each) ?? refuse(at, "union"))]);
  const size = Math.max(...members.map(([, { shift, width }]) => shift + width));
  if (r.chip.int !== "int16" || members.length === 0 || size > 32) refuse(at, "union");
  const holder = sized(size > 16 ? "uint32" : size > 8 ? "uint16" : "uint8");
  const whole = members.find(
    ([, { type: each, width }]) =>
      each.kind === "number" && each.type === holder.type && width === bitsOf(holder.type),
  );
  const name = r.nameFor(whole?.[0] ?? "bits");
  const key = at.startIndex;
  type.fields.clear();
  type.fields.set(name, { name, type: holder, key, isCell: r.findings.has("cell", key) });
  type.packed = new Map(members);
}

function firstKey({ fields }: RecordCType): number {
  return [...fields.values()][0]?.key ?? 0;
}
