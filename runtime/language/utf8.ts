// The CLI's sandbox has no TextEncoder, but every engine has the URI functions.

const LONE_SURROGATE = /\p{Surrogate}/gu;
const REPLACEMENT = "\ufffd";

/** One character's bytes, or a single byte that starts none, as Unicode's table 3-7 has them. */
const SEQUENCE =
  /%[0-7].|%(?:c[2-9a-f]|d.)%[89ab].|%(?:e0%[ab].|ed%[89].|e[1-9abcef]%[89ab].)%[89ab].|%(?:f0%[9ab].|f[1-3]%[89ab].|f4%8.)(?:%[89ab].){2}|(%..)/g;

export function encodeUtf8(text: string): Uint8Array {
  const escaped = encodeURIComponent(text.replace(LONE_SURROGATE, REPLACEMENT));
  const bytes = new Uint8Array(escaped.length);
  let length = 0;
  for (let i = 0; i < escaped.length; i++) {
    if (escaped[i] === "%") bytes[length++] = parseInt(escaped[++i] + escaped[++i], 16);
    else bytes[length++] = escaped.charCodeAt(i);
  }
  return bytes.slice(0, length);
}

/** A byte that belongs to no character becomes U+FFFD. */
export function decodeUtf8(bytes: Uint8Array): string {
  return toHex(bytes, "%").replace(SEQUENCE, (sequence: string, stray?: string) =>
    stray ? REPLACEMENT : decodeURIComponent(sequence),
  );
}

const HEX_PAIRS = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

export function toHex(bytes: Uint8Array, prefix: string = ""): string {
  return bytes.length ? prefix + Array.from(bytes, (byte) => HEX_PAIRS[byte]).join(prefix) : "";
}
