// A room's secrets. The ciphers are plain JavaScript, because a page on plain HTTP has no
// `crypto.subtle`. They make any broker safe to use: it sees no code, no packet and no hand-in.
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { x25519 } from "@noble/curves/ed25519.js";
import { sha256 } from "@noble/hashes/sha2.js";
import {
  bytesToHex,
  concatBytes,
  hexToBytes,
  randomBytes,
  utf8ToBytes,
} from "@noble/hashes/utils.js";
import { UserError, words } from "../../runtime/words";

/** Crockford's base 32, which leaves out the letters that look like others. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/** 60 bits. */
const CODE_LENGTH = 12;
const PUBLIC_KEY_BYTES = 32;

const cipher = managedNonce(xchacha20poly1305);

/** How to reach a room's teacher. The room's code is a hash of it, so no pupil can forge one. */
export interface TeacherCard {
  readonly publicKey: string;
  readonly inbox: string;
}

function digest(purpose: string, text: string): Uint8Array {
  return sha256(utf8ToBytes(`glowbench ${purpose} ${text}`));
}

function idFor(purpose: string, text: string): string {
  return bytesToHex(digest(purpose, text).subarray(0, 16));
}

export function randomId(): string {
  return bytesToHex(randomBytes(8));
}

export function newTeacherKey(): string {
  return bytesToHex(x25519.utils.randomSecretKey());
}

/** What a teacher shows the embedded broker, to be let at the inbox. */
export function inboxPass(teacherKey: string): string {
  return idFor("pass", teacherKey);
}

export function inboxOf(pass: string): string {
  return idFor("inbox", pass);
}

export function cardOf(teacherKey: string): TeacherCard {
  const publicKey = bytesToHex(x25519.getPublicKey(hexToBytes(teacherKey)));
  return { publicKey, inbox: inboxOf(inboxPass(teacherKey)) };
}

function inGroups(letters: string): string {
  return letters.match(/.{4}/g)!.join("-");
}

export function codeOf({ publicKey, inbox }: TeacherCard): string {
  const bytes = digest("code", `${publicKey} ${inbox}`).subarray(0, CODE_LENGTH);
  return inGroups(Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join(""));
}

/** Takes a code as a child types it: in any case, with or without gaps, O for 0 and I or L for 1. */
export function readCode(typed: string): string {
  const letters = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{Pd}\p{Cf}]/gu, "")
    .replaceAll("O", "0")
    .replace(/[IL]/g, "1");
  if (letters.length === CODE_LENGTH && [...letters].every((each) => ALPHABET.includes(each))) {
    return inGroups(letters);
  }
  throw new UserError(
    words(
      "A room code has {codeLength} letters and digits, like K7QM-2XPD-9RTW. Look at it again.",
      { codeLength: CODE_LENGTH },
    ),
  );
}

export function roomIdOf(code: string): string {
  return idFor("room", code);
}

export function roomKeyOf(code: string): Uint8Array {
  return digest("room key", code);
}

export function seal(key: Uint8Array, value: unknown): Uint8Array {
  return cipher(key).encrypt(utf8ToBytes(JSON.stringify(value)));
}

/** Undefined unless it was sealed with this key. */
export function unseal(key: Uint8Array, sealed: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(cipher(key).decrypt(sealed)));
  } catch {
    return undefined;
  }
}

function sharedKey(secret: Uint8Array, theirs: Uint8Array, sender: Uint8Array): Uint8Array {
  return digest("hand-in", bytesToHex(concatBytes(x25519.getSharedSecret(secret, theirs), sender)));
}

/** With a key that is used once and thrown away, so that only the teacher can read it. */
export function sealForTeacher(card: TeacherCard, value: unknown): Uint8Array {
  const { secretKey, publicKey } = x25519.keygen();
  const key = sharedKey(secretKey, hexToBytes(card.publicKey), publicKey);
  return concatBytes(publicKey, seal(key, value));
}

export function unsealAsTeacher(teacherKey: string, sealed: Uint8Array): unknown {
  const sender = sealed.subarray(0, PUBLIC_KEY_BYTES);
  try {
    const key = sharedKey(hexToBytes(teacherKey), sender, sender);
    return unseal(key, sealed.subarray(PUBLIC_KEY_BYTES));
  } catch {
    // Its first bytes are no public key.
    return undefined;
  }
}
