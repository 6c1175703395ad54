// What the members of a room say to each other. Anyone with the code may say anything, so all of it
// is checked.
import * as z from "zod/mini";
import { isWave } from "../../runtime/links/radio-waves";

export const roomLimits = {
  members: 200,
  /** Radio packets from one computer. */
  sentPerSecond: 100,
  /** Those that a computer keeps, to send again to one that missed them. */
  packetsKept: 200,
  keptForMs: 60_000,
  nameLength: 80,
  /** Of a project, packed as in a share link. */
  handInBytes: 200 * 1024,
  handInsPerSecond: 60,
} as const;

export const ROOMS = "glowbench/rooms/";
export const INBOXES = "glowbench/inboxes/";

const id = z.string().check(z.regex(/^[\da-f]{16,64}$/));
const count = z.int().check(z.minimum(0));

/** Each computer numbers the radio packets that it sends, from 0. */
const noteSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("here"),
    from: id,
    sent: count,
    /** It has just connected, and asks who else is here. */
    isNew: z.boolean(),
    card: z.optional(z.object({ publicKey: id, inbox: id })),
  }),
  z.object({ type: z.literal("gone"), from: id }),
  z.object({
    type: z.literal("radio"),
    from: id,
    first: count,
    /** The oldest packet that its sender still has. */
    oldest: count,
    waves: z.array(z.string().check(z.refine(isWave))).check(z.maxLength(roomLimits.packetsKept)),
  }),
  z.object({ type: z.literal("missed"), from: id, of: id, first: count }),
  z.object({ type: z.literal("receipt"), from: id, receipt: id }),
]);

const handInSchema = z.object({
  /** The teacher's page says it back, once the hand-in is safe. */
  receipt: id,
  /** The same for each try of one pupil. Only that browser and the teacher know it. */
  pupil: id,
  name: z.string().check(z.maxLength(roomLimits.nameLength)),
  /** The # part of a share link. */
  link: z.string().check(z.maxLength(roomLimits.handInBytes)),
});

export type Note = z.infer<typeof noteSchema>;
export type RadioNote = Extract<Note, { type: "radio" }>;
export type HereNote = Extract<Note, { type: "here" }>;
export type MissedNote = Extract<Note, { type: "missed" }>;
export type HandIn = z.infer<typeof handInSchema>;

/** How one computer speaks to the whole room. */
export interface Voice {
  readonly id: string;
  say(note: Note): void;
}

export function readNote(value: unknown): Note | undefined {
  return noteSchema.safeParse(value).data;
}

export function readHandIn(value: unknown): HandIn | undefined {
  return handInSchema.safeParse(value).data;
}
