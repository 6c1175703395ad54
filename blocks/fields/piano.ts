// A keyboard to pick a note on, and its small picture.
import { toneOf } from "../../runtime/api/sounds";
import { say } from "../../speech/reader";
import type { Api } from "../catalogue/api";
import { preview } from "../sound/preview";
import { button, element } from "./html";
import { draw, roundedBox } from "./svg";
import "./piano.css";

export interface Key {
  /** Of its member in the enum of notes. */
  readonly name: string;
  readonly label: string;
  readonly frequency: number;
}

const OCTAVE = 12;
const WHITE_KEYS = 7;
/** For each semitone from C: where its middle is, in white keys. A black key is between two. */
const MIDDLES = [0.5, 1, 1.5, 2, 2.5, 3.5, 4, 4.5, 5, 5.5, 6, 6.5];
const MIDDLE_C_HERTZ = 261.63;
const NOTE_MS = 400;
const STEPS: Readonly<Partial<Record<string, number>>> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -OCTAVE,
  PageUp: OCTAVE,
};

const isBlack = (semitone: number): boolean => Number.isInteger(MIDDLES[semitone]);

function semitoneOf(frequency: number): number {
  const fromMiddleC = Math.round(OCTAVE * Math.log2(frequency / MIDDLE_C_HERTZ));
  return ((fromMiddleC % OCTAVE) + OCTAVE) % OCTAVE;
}

/** Every name for a note, the usual one first. */
export function notesOf(api: Api): Key[] {
  const notes = api.declarations.find(({ control }) => control?.kind === "piano");
  if (notes?.kind !== "enum") return [];
  return notes.members.map(({ name, label, value }) => ({
    name,
    label: label ? say(label) : name,
    frequency: value,
  }));
}

/** One octave, with the key that is nearest to a frequency marked. */
export function drawKeys(frequency: number, width: number, height: number, into: SVGElement): void {
  const pitch = width / WHITE_KEYS;
  const marked = semitoneOf(frequency);
  const semitones = [...MIDDLES.keys()].sort((a, b) => Number(isBlack(a)) - Number(isBlack(b)));
  const group = draw("g", { class: "piano" }, into);
  for (const semitone of semitones) {
    const [across, down] = isBlack(semitone) ? [pitch * 0.7, height * 0.6] : [pitch, height];
    const d = roundedBox(MIDDLES[semitone] * pitch - across / 2, 0, across, down, 1);
    const look = isBlack(semitone) ? "black" : "white";
    draw("path", { class: `small-key small-${semitone === marked ? "marked" : look}`, d }, group);
  }
}

export class Piano {
  readonly element: HTMLElement;
  private readonly keys: readonly Key[];
  private readonly buttons: readonly HTMLButtonElement[];
  private frequency: number = 0;
  /** It has sounded as it went down, so its click is spent. */
  private pressed?: Key;

  constructor(
    notes: readonly Key[],
    private readonly picked: (key: Key) => void,
  ) {
    this.keys = notes
      .filter((key) => key === notes.find(({ frequency }) => frequency === key.frequency))
      .sort((a, b) => a.frequency - b.frequency);
    this.buttons = this.keys.map((key) => this.buttonFor(key));
    const octaves = Array.from({ length: Math.ceil(this.keys.length / OCTAVE) }, (_, i) =>
      element("div", { class: "octave" }, ...this.buttons.slice(i * OCTAVE, (i + 1) * OCTAVE)),
    );
    const attributes = { class: "piano", role: "radiogroup", "aria-label": say("Piano") };
    this.element = element("div", attributes, ...octaves);
    this.element.addEventListener("keydown", (event) => {
      if (this.followKey(event)) this.chosen?.focus();
    });
  }

  get chosen(): HTMLButtonElement | undefined {
    return this.buttons.find((each) => each.ariaChecked === "true") ?? this.buttons.at(0);
  }

  show(frequency: number): void {
    this.frequency = frequency;
    this.buttons.forEach((each, i) => {
      each.ariaChecked = String(this.keys[i].frequency === frequency);
      each.tabIndex = -1;
    });
    if (this.chosen) this.chosen.tabIndex = 0;
  }

  /** Gives whether it was one of the keys that go up or down the piano. */
  followKey(event: KeyboardEvent): boolean {
    const step = STEPS[event.key];
    if (!step) return false;
    event.preventDefault();
    const ahead = this.keys.filter(({ frequency }) => (frequency - this.frequency) * step > 0);
    const key = (step > 0 ? ahead : ahead.reverse()).slice(0, Math.abs(step)).at(-1);
    if (key) this.pick(key);
    return true;
  }

  private pick(key: Key): void {
    preview([toneOf(key.frequency, NOTE_MS)]);
    this.show(key.frequency);
    this.picked(key);
  }

  private buttonFor(key: Key): HTMLButtonElement {
    const semitone = semitoneOf(key.frequency);
    const click = (): void => {
      if (this.pressed !== key) this.pick(key);
      this.pressed = undefined;
    };
    const look = isBlack(semitone) ? "black-key" : "white-key";
    const made = button({ class: look, role: "radio", "aria-label": key.label }, click);
    if (!isBlack(semitone)) made.append(key.label);
    made.title = key.label;
    made.style.setProperty("--middle", String(MIDDLES[semitone] / WHITE_KEYS));
    made.addEventListener("pointerdown", () => this.pick((this.pressed = key)));
    return made;
  }
}
