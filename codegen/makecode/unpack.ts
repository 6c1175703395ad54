// Gets a MakeCode project out of a .hex or a .mkcd.
import { legacyHookDecode as decode } from "@exodus/bytes/encoding-browser.js";
import * as z from "zod/mini";
import { UserError, words } from "../../runtime/words";
import { LZMA_START, unpackText } from "./lzma";

export interface MakeCodeProject {
  /** Such as "microbit"; the oldest files don't say. */
  readonly target?: string;
  /** The version of the editor that saved it, such as "0.14.22". */
  readonly release?: string;
  readonly name?: string;
  /** A folder may be an extension's, where a file is always a program's. */
  readonly isFolder?: boolean;
  readonly files: Readonly<Record<string, string>>;
}

const metaSchema = z.object({
  name: z.nullish(z.string()),
  cloudId: z.nullish(z.string()),
  pxtTarget: z.nullish(z.string()),
  targetVersions: z.nullish(z.object({ target: z.nullish(z.string()) })),
  eVER: z.nullish(z.string()),
  compression: z.nullish(z.string()),
  headerSize: z.nullish(z.int()),
  metaSize: z.nullish(z.int()),
});
const filesSchema = z.record(z.string(), z.string());
const mkcdSchema = z.object({ meta: z.optional(metaSchema), source: z.string() });

/** Opens the record that the source starts in. The lengths of its two parts follow. */
const SOURCE_MARK = "41140E2FB82FA2BB";
const HEADER_BYTES = 16;
const MICROPYTHON = "4D6963726F507974686F6E";
/** Flashed data in both layouts, and the data of a universal hex that is not flashed. */
const DATA_RECORD = /^\s*:[\dA-F]{6}0[0DE]((?:[\dA-F]{2})+)[\dA-F]{2}\s*$/;

export function unpackMkcd(bytes: Uint8Array): MakeCodeProject {
  return orDamaged(() => {
    const text = bytes[0] === LZMA_START ? unpackText(bytes) : decode(bytes);
    const { meta = {}, source } = mkcdSchema.parse(JSON.parse(text));
    return projectFrom(meta, source);
  });
}

export function unpackHex(bytes: Uint8Array): MakeCodeProject {
  const lines = decode(bytes)
    .toUpperCase()
    .split(/[\r\n]+/);
  // No record is longer, and a longer line would only keep the pattern busy.
  const records = lines.flatMap((line) => DATA_RECORD.exec(line.slice(0, 600))?.[1] ?? []);
  const start = records.findLastIndex((record) => record.startsWith(SOURCE_MARK));
  if (start < 0) throw whyNoSource(records);
  return orDamaged(() => {
    const data = bytesOf(records.slice(start).join(""));
    const lengths = new DataView(data.buffer);
    const textAt = HEADER_BYTES + lengths.getUint16(8, true);
    if (data.length < textAt + lengths.getUint16(10, true)) throw new Error("cut short");
    const outer = metaSchema.parse(JSON.parse(decode(data.subarray(HEADER_BYTES, textAt))));
    if (!outer.compression) {
      return projectFrom(
        outer,
        decode(data.subarray(textAt, textAt + lengths.getUint32(10, true))),
      );
    }
    // The stated length keeps only its low 16 bits, but packed text knows its own end.
    const text = unpackText(data.subarray(textAt));
    const split = outer.headerSize ?? outer.metaSize ?? 0;
    const inner = metaSchema.parse(JSON.parse(text.slice(0, split) || "{}"));
    return projectFrom({ ...outer, ...inner }, text.slice(split));
  });
}

function projectFrom(meta: z.infer<typeof metaSchema>, source: string): MakeCodeProject {
  const target = meta.pxtTarget ?? meta.cloudId?.replace(/^(pxt|ks)\//, "");
  // Another editor's project needn't be a list of files at all, and is refused by its target.
  const files = source.startsWith("{") ? filesSchema.parse(JSON.parse(source)) : {};
  const release = meta.targetVersions?.target || meta.eVER || undefined;
  return { target, release, name: meta.name ?? undefined, files };
}

function bytesOf(digits: string): Uint8Array {
  const bytes = new Uint8Array(digits.length / 2);
  return bytes.map((_, at) => parseInt(digits.slice(2 * at, 2 * at + 2), 16));
}

function orDamaged(read: () => MakeCodeProject): MakeCodeProject {
  try {
    return read();
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(words("The MakeCode project in this file is damaged or cut short."));
  }
}

function whyNoSource(records: readonly string[]): UserError {
  if (records.length === 0) {
    return new UserError(words("This is not a hex file."));
  }
  return new UserError(
    records.join("").includes(MICROPYTHON)
      ? words(
          "This hex file holds a MicroPython program. Glowbench opens MakeCode projects, not Python.",
        )
      : words("This hex file has no source in it, only machine code, so there is nothing to edit."),
  );
}
