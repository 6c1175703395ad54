// The Arduino IDE takes a sketch only if its name is made of ASCII letters, digits, "_", "-" and ".".
import { inAscii } from "../../codegen/cpp/ascii";
import type { Problem } from "../../runtime/problem";
import { words } from "../../runtime/words";
import { safeFileName } from "../project/file-names";

/** A name like this one, without its ending, that the IDE takes. */
export function sketchName(name: string): string {
  const spelled = inAscii(name.normalize("NFC").replace(/[^\p{L}\p{M}\p{N}_.-]+/gu, "-"));
  const trimmed = spelled.replace(/^[.-]+|[.-]+$/g, "");
  // Cutting it short may leave a dot at the end.
  return safeFileName(trimmed || "sketch").replace(/\.+$/, "");
}

/** A warning, if the IDE won't open a file whose name the user has chosen. */
export function refusedByIde(fileName: string): Problem[] {
  const name = fileName.replace(/\.ino$/, "");
  if (/^\w[\w.-]{0,62}$/.test(name) && !name.endsWith(".")) return [];
  const better = `${sketchName(name)}.ino`;
  const message = words(
    "The Arduino IDE takes no sketch called “{fileName}”. Call it “{better}”.",
    { fileName, better },
  );
  return [{ severity: "warning", message }];
}
