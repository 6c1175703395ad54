// A whole project in a link's # part, which no server ever sees: #project=LENGTH-DATA. DATA is the
// project's JSON, deflated, in URL-safe base64. LENGTH counts its characters, to tell a cut link.
import { deflateSync, Inflate } from "fflate";
import { limits, tooLarge } from "../../runtime/limits";
import { UserError, words } from "../../runtime/words";
import { withoutBrokerSecrets } from "./broker-secrets";
import type { Project } from "./project";
import { parseStored, readStored, type ExtensionReader, type ReadProject } from "./project-file";
import type { StoredProject } from "./stored-bench";
import { decodeText } from "./text";

const PREFIX = "#project=";

/** Deflate expands about a thousandfold at most, so a piece this long can't go far past the limit. */
const PIECE_BYTES = 4096;

export function toLinkHash(project: Project): string {
  const json = JSON.stringify(withoutBrokerSecrets(project));
  const packed = deflateSync(new TextEncoder().encode(json), { level: 9 });
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${PREFIX}${data.length}-${data}`;
}

export function isLinkHash(hash: string): boolean {
  return hash.startsWith(PREFIX);
}

/** The # part of a share link that stands anywhere in the text. */
export function linkHashIn(text: string): string | undefined {
  const start = text.indexOf(PREFIX);
  return start < 0 ? undefined : text.slice(start);
}

/** Each share link in a text, with the words before it on its line, such as a pupil's name. */
export function linksIn(text: string): { label: string; hash: string }[] {
  const pieces = text.split(PREFIX);
  return pieces.slice(1).map((piece, index) => {
    const lineStart = pieces[index].lastIndexOf("\n") + 1;
    const before = pieces[index].slice(lineStart).split(/\s+/).slice(0, -1);
    // What stands first after an earlier link on the same line is that link's own end.
    const label = before
      .slice(index > 0 && lineStart === 0 ? 1 : 0)
      .join(" ")
      .trim();
    // Without the next link's address, which would pass for the rest of one that is cut short.
    const end =
      index < pieces.length - 2 ? Math.max(piece.lastIndexOf("\n"), piece.search(/\s/)) : -1;
    return {
      label: label.replace(/[:,;]$/, ""),
      hash: PREFIX + (end < 0 ? piece : piece.slice(0, end)),
    };
  });
}

export function readLink(hash: string, extensionsOf?: ExtensionReader): ReadProject {
  return readStored(storedInLink(hash, extensionsOf));
}

/** As much of it as opens, with no word of what is left out. */
export function fromLinkHash(hash: string): Project {
  return readLink(hash).project;
}

export function storedInLink(hash: string, extensionsOf?: ExtensionReader): StoredProject {
  // Mail programs wrap long links, quote the lines with > and put full stops after them.
  const joined = hash.slice(PREFIX.length).replace(/[\s>]|%(20|0A|0D|3E)/gi, "");
  const [, length, data] = /^(\d+)-([\w-]*)/.exec(joined) ?? [];
  if (data === undefined || data.length < Number(length)) {
    throw new UserError(
      words(
        "This link is incomplete: its end was cut off. Ask for the whole link, or for the project as a file.",
      ),
    );
  }
  return parseStored(unpack(data.slice(0, Number(length))), extensionsOf);
}

function unpack(data: string): string {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((piece) => {
    pieces.push(piece);
    size += piece.length;
  });
  try {
    const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    for (let at = 0; at < binary.length && size <= limits.fileBytes; at += PIECE_BYTES) {
      const piece = Uint8Array.from(binary.slice(at, at + PIECE_BYTES), (c) => c.charCodeAt(0));
      inflate.push(piece, at + PIECE_BYTES >= binary.length);
    }
  } catch {
    throw new UserError(words("This link is damaged: part of it was changed. Ask for it again."));
  }
  if (size > limits.fileBytes) throw tooLarge();
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const piece of pieces) {
    bytes.set(piece, offset);
    offset += piece.length;
  }
  return decodeText(bytes);
}
