// The literal that the `pixels` field edits: eight rows of eight of these letters.
import { words, type Words } from "../words";

export interface Paint {
  readonly letter: string;
  /** 0xRRGGBB */
  readonly colour: number;
  readonly name: Words;
}

/** Saved in programs: add to them, and never change one. */
export const pixelPaints: readonly Paint[] = [
  { letter: ".", colour: 0x000000, name: words("off") },
  { letter: "W", colour: 0xffffff, name: words("white") },
  { letter: "R", colour: 0xff0000, name: words("red") },
  { letter: "O", colour: 0xff8000, name: words("orange") },
  { letter: "Y", colour: 0xffff00, name: words("yellow") },
  { letter: "G", colour: 0x00ff00, name: words("green") },
  { letter: "C", colour: 0x00ffff, name: words("cyan") },
  { letter: "B", colour: 0x0000ff, name: words("blue") },
  { letter: "V", colour: 0x8000ff, name: words("violet") },
  { letter: "P", colour: 0xff60c0, name: words("pink") },
];
