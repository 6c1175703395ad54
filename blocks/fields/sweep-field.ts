import type * as Blockly from "blockly/core";
import type { Shown } from "../../runtime/api/controls";
import { toneOf, type Sweep } from "../../runtime/api/sounds";
import { words, type Words } from "../../runtime/words";
import { say } from "../../speech/reader";
import { shaped } from "../base/shaped-block";
import type { Choice } from "../catalogue/layout";
import { stopPreview } from "../sound/preview";
import { hushBench } from "../sound/synthesizer";
import { element } from "./html";
import { numberBox } from "./number-box";
import { numberFrom } from "./number-text";
import { literalIn, shownArguments } from "./place";
import { doneButton, playButton, popupButton, tile } from "./popup";
import { PICTURE, PopupField } from "./popup-field";
import { drawWave } from "./sound-picture";
import { icon } from "./svg";
import { SweepGraph, type End } from "./sweep-graph";
import "./sweep-field.css";

const INPUTS = ["wave", "from", "to", "fromVolume", "toVolume", "ms", "wobble", "curve"] as const;
type Input = (typeof INPUTS)[number];

/** Each has a value for each of `INPUTS`. */
const READY: readonly (readonly [name: Words, settings: string])[] = [
  [words("Laser"), "Square 2400 200 255 0 300 None Curve"],
  [words("Jump"), "Square 250 900 255 60 200 None Linear"],
  [words("Drip"), "Sine 400 1800 255 0 120 None Linear"],
  [words("Crash"), "Noise 600 100 255 0 700 None Linear"],
  [words("Ghost"), "Triangle 700 350 120 255 1200 Vibrato Linear"],
];

/** Between these, any sound can be heard and none hurts. */
const SURPRISES: Partial<Record<Input, readonly [least: number, most: number]>> = {
  from: [100, 2000],
  to: [100, 2000],
  fromVolume: [150, 255],
  toVolume: [0, 255],
  ms: [150, 900],
};

const LARGE_WAVE = { width: 414, height: 56 };
const PITCH = { max: 5000, power: 2, keyStep: 20 };
const VOLUME = { max: 255, power: 1, keyStep: 5 };
const LONGEST_MS = 9999;
const WAVE_ICON = { width: 40, height: 22, hertz: 200 };

/** A drawing of the sound that its block's arguments make. It holds nothing itself, and edits those. */
export class SweepField extends PopupField {
  protected readonly className: string = "sweep-field";
  protected override readonly pictureWidth: number = 110;
  private drawn: string = "";
  /** What shows the arguments in the open popup. */
  private views: (() => void)[] = [];

  constructor(private readonly sounds: (args: Shown) => readonly Sweep[]) {
    super("");
  }

  override isSerializable(): boolean {
    return false;
  }

  override getAriaTypeName(): string {
    return say("sound effect");
  }

  override getAriaValue(): string {
    return say("drawing");
  }

  protected override getDisplayText_(): string {
    return "";
  }

  /** Its block is laid out anew whenever an argument changes. */
  override getSize(): Blockly.utils.Size {
    if (JSON.stringify(this.args) !== this.drawn) this.isDirty_ = true;
    return super.getSize();
  }

  private get args(): Shown {
    return shownArguments(this.getSourceBlock());
  }

  private soundOf(args: Shown): Sweep {
    return this.sounds(args).at(0) ?? toneOf(0, 0);
  }

  private literal(input: Input): Blockly.Field<string> | undefined {
    return literalIn(this.getSourceBlock()!, input);
  }

  /** None, unless the input holds a member of an enum. */
  private choicesOf(input: Input): readonly Choice[] {
    const block = this.literal(input)?.getSourceBlock();
    const part = block ? shaped(block).layout.parts.MEMBER : undefined;
    return part?.part === "field" && part.kind === "choice" ? part.choices : [];
  }

  private takes(input: Input, value: string): boolean {
    if (Number.isNaN(numberFrom(value))) {
      return this.choicesOf(input).some((choice) => choice.value === value);
    }
    return this.literal(input)?.getSourceBlock()!.type === "number";
  }

  private set(input: Input, value: string): void {
    if (this.takes(input, value)) this.edit(() => this.literal(input)!.setValue(value));
    for (const show of this.views) show();
  }

  protected drawPicture(_value: string, into: SVGElement): void {
    this.drawn = JSON.stringify(this.args);
    drawWave(this.soundOf(this.args), this.pictureWidth, PICTURE, into);
  }

  protected override whileOpen(): () => void {
    const endHush = hushBench();
    return () => {
      this.views = [];
      stopPreview();
      endHush();
    };
  }

  protected fillPopup(popup: HTMLElement): HTMLElement | undefined {
    const { button: play, start } = playButton(() => this.sounds(this.args));
    const pitches = [
      this.end("from", say("Start pitch")),
      this.end("to", say("End pitch")),
    ] as const;
    const volumes = [
      this.end("fromVolume", say("Start volume")),
      this.end("toVolume", say("End volume")),
    ] as const;
    const pitch = new SweepGraph(say("Pitch (Hz)"), pitches, PITCH, start);
    const volume = new SweepGraph(say("Volume"), volumes, VOLUME, start);
    this.views = [
      (): void => pitch.show(this.soundOf(this.args).sweep),
      (): void => volume.show("linear"),
    ];
    const row = (label: string, children: readonly HTMLElement[]): HTMLElement =>
      element("div", { class: "sweep-row", role: "group", "aria-label": label }, ...children);
    const settings = [
      this.length(start),
      this.menu("wobble", say("Wobble"), start),
      this.menu("curve", say("Glide"), start),
    ];
    const surprise = (): void => {
      this.shuffle();
      start();
    };
    popup.append(
      element("div", { class: "sweep-row" }, this.largeWave()),
      row(
        say("Wave"),
        this.choicesOf("wave").map((choice) => this.waveButton(choice, start)),
      ),
      element("div", { class: "sweep-row" }, pitch.element, volume.element),
      element("div", { class: "sweep-row" }, ...settings),
      row(
        say("Ready sounds"),
        READY.map(([name, values]) => this.readyButton(name, values, start)),
      ),
      element(
        "div",
        { class: "sweep-row" },
        play,
        popupButton(surprise, say("Surprise me")),
        doneButton<string>(this),
      ),
    );
    for (const show of this.views) show();
    return pitch.handles[0];
  }

  private largeWave(): SVGElement {
    const { width, height } = LARGE_WAVE;
    const svg = icon(width, height, (made) => made.classList.add("sweep-wave"));
    this.views.push(() => {
      svg.replaceChildren();
      drawWave(this.soundOf(this.args), width, height, svg);
    });
    return svg;
  }

  private shuffle(): void {
    for (const input of INPUTS) {
      const choices = this.choicesOf(input);
      const [least, most] = SURPRISES[input] ?? [0, choices.length - 1];
      const drawn = least + Math.floor(Math.random() * (most - least + 1));
      const value = input in SURPRISES ? String(drawn) : choices.at(drawn)?.value;
      if (value) this.set(input, value);
    }
  }

  private end(input: Input, label: string): End {
    const set = (value: number): void => this.set(input, String(value));
    const value = (): number => Number(this.args[INPUTS.indexOf(input)]) || 0;
    return { label, value, ...(this.takes(input, "0") && { set }) };
  }

  private waveButton({ value, label, number }: Choice, play: () => void): HTMLElement {
    const { width, height, hertz } = WAVE_ICON;
    const sound = { ...toneOf(hertz, 0), wave: this.soundOf(this.args.with(0, number)).wave };
    const pick = (): void => {
      this.set("wave", value);
      play();
    };
    const picture = icon(width, height, (svg) => drawWave(sound, width, height, svg));
    const made = tile({}, pick, picture, say(label));
    this.views.push(() => (made.ariaPressed = String(this.literal("wave")?.getValue() === value)));
    return made;
  }

  private readyButton(name: Words, settings: string, play: () => void): HTMLElement {
    const take = (): void => {
      settings.split(" ").forEach((value, i) => this.set(INPUTS[i], value));
      play();
    };
    return tile({}, take, say(name));
  }

  private length(play: () => void): HTMLElement {
    const { value, set, label } = this.end("ms", say("Length (ms)"));
    const box = numberBox({ label, range: [0, LONGEST_MS], step: 50, set, settled: play });
    const { input } = box;
    this.views.push(() => document.activeElement !== input && (input.valueAsNumber = value()));
    return box.label;
  }

  private menu(input: Input, label: string, play: () => void): HTMLElement {
    const options = this.choicesOf(input).map((each) =>
      element("option", { value: each.value }, say(each.label)),
    );
    const select = element("select", {}, ...options);
    select.disabled = options.length === 0;
    select.addEventListener("change", () => {
      this.set(input, select.value);
      play();
    });
    this.views.push(() => (select.value = this.literal(input)?.getValue() ?? ""));
    return element("label", {}, label, select);
  }
}
