import type { Shown } from "../../runtime/api/controls";
import type { Sweep } from "../../runtime/api/sounds";
import { joined, words, wordsAs, type Words } from "../../runtime/words";
import { say } from "../../speech/reader";
import { preview, stopPreview } from "../sound/preview";
import { hushBench } from "../sound/synthesizer";
import { followArrowKey } from "./arrow-keys";
import { button, element } from "./html";
import { beatsOf, columnsFor, GRID_NOTES, REST, SILENCE, withBeat } from "./melody-text";
import { numberBox } from "./number-box";
import { literalIn, shownArguments } from "./place";
import { doneButton, hidePopup, playButton, popupButton, tile } from "./popup";
import { PICTURE, PopupField } from "./popup-field";
import { drawTune } from "./sound-picture";
import { draw, icon, roundedBox } from "./svg";
import { fromOneLine, toOneLine } from "./text-field";
import "./melody-field.css";

const TUNES: readonly (readonly [name: Words, notes: string])[] = [
  [words("Up the stairs"), "C D E F G A B C5"],
  [words("Down the stairs"), "C5 B A G F E D C"],
  [words("Twinkle, twinkle"), "C C G G A A G -"],
  [words("Brother John"), "C D E C C D E C"],
  [words("Jingle bells"), "E E E - E E E -"],
  [words("You win"), "C E G C5 - G C5 C5"],
  [words("You lose"), "G - F - E D C C"],
  [words("Siren"), "A D A D A D A D"],
];

/** In the order of `GRID_NOTES`. */
const ROWS: readonly { readonly name: Words; readonly colour: string }[] = [
  { name: joined([wordsAs("note", "C"), "5"], ""), colour: "#ff9ad5" },
  { name: wordsAs("note", "B"), colour: "#c7a6ff" },
  { name: wordsAs("note", "A"), colour: "#8ab8ff" },
  { name: wordsAs("note", "G"), colour: "#5fe0e6" },
  { name: wordsAs("note", "F"), colour: "#7be382" },
  { name: wordsAs("note", "E"), colour: "#ffe55c" },
  { name: wordsAs("note", "D"), colour: "#ffb454" },
  { name: wordsAs("note", "C"), colour: "#ff8a80" },
];

const TEMPOS = [40, 500] as const;
const LONGEST_SHOWN = 20;

/** A melody, tapped into a grid or typed. One that the grid can't hold is left to be typed. */
export class MelodyField extends PopupField {
  protected readonly className: string = "melody-field";
  protected override readonly pictureWidth: number = 88;
  override maxDisplayLength: number = LONGEST_SHOWN;

  constructor(
    value: string,
    private readonly sounds: (args: Shown) => readonly Sweep[],
  ) {
    super(value);
  }

  override getAriaTypeName(): string {
    return say("melody");
  }

  protected override getDisplayText_(): string {
    return beatsOf(this.text) ? "" : super.getDisplayText_();
  }

  /** At its call's tempo. */
  private soundsOf(notes: string): readonly Sweep[] {
    const [, ...others] = shownArguments(this.getSourceBlock()!.getParent());
    return this.sounds([notes, ...others]);
  }

  protected drawPicture(notes: string, into: SVGElement): void {
    const beats = beatsOf(notes);
    if (!beats) return drawTune(this.soundsOf(notes), this.pictureWidth, PICTURE, into);
    const columns = columnsFor(beats);
    const pitch = this.pictureWidth / columns;
    for (let column = 0; column < columns; column++) {
      const box = (y: number, height: number): string =>
        roundedBox(column * pitch + 0.75, y, pitch - 1.5, height, 2);
      draw("path", { class: "melody-beat", d: box(0, PICTURE) }, into);
      const row = GRID_NOTES.findIndex((note) => note === beats[column]);
      if (row >= 0) draw("path", { d: box(row * 3.3, 7), fill: ROWS[row].colour }, into);
    }
  }

  protected override whileOpen(): () => void {
    const endHush = hushBench();
    return () => {
      stopPreview();
      endHush();
    };
  }

  protected fillPopup(popup: HTMLElement): HTMLElement | undefined {
    const grid = element("div", {
      class: "melody-grid",
      role: "group",
      "aria-label": say("Notes by beat"),
    });
    const typed = element("input", { spellcheck: false, "aria-label": say("The notes as text") });
    const change = (notes: string): void => {
      this.edit(() => this.setValue(notes));
      if (document.activeElement !== typed) typed.value = toOneLine(notes);
      this.showGrid(grid, change);
    };
    const { button: play, start } = playButton(
      () => this.soundsOf(this.text),
      (index) => {
        for (const cell of grid.querySelectorAll("button")) {
          cell.classList.toggle("sounding", cell.dataset.column === String(index));
        }
      },
    );
    const tunes = TUNES.map(([name, notes]) => {
      const picture = icon(this.pictureWidth, PICTURE, (svg) => this.drawPicture(notes, svg));
      const take = (): void => {
        change(notes);
        start();
      };
      return tile({}, take, picture, say(name));
    });
    typed.addEventListener("input", () => change(fromOneLine(typed.value)));
    typed.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      hidePopup<string>(this);
    });
    grid.addEventListener("keydown", (event) =>
      followArrowKey(event, [...grid.querySelectorAll("button")]),
    );
    const clear = popupButton(() => change(SILENCE), say("Clear"));
    const ready = { class: "melody-tunes", role: "group", "aria-label": say("Ready tunes") };
    popup.append(
      element("div", { class: "melody-parts" }, grid, element("div", ready, ...tunes)),
      element(
        "div",
        { class: "melody-bar" },
        play,
        ...this.tempoBox(start),
        clear,
        typed,
        doneButton<string>(this),
      ),
    );
    change(this.text);
    return grid.querySelector<HTMLElement>("[tabindex='0']") ?? typed;
  }

  private tempoBox(play: () => void): HTMLElement[] {
    const call = this.getSourceBlock()!.getParent()!;
    if (!call.getInput("tempo")) return [];
    const field = literalIn(call, "tempo");
    const set = field && ((tempo: number): void => this.edit(() => field.setValue(String(tempo))));
    const box = numberBox({ label: say("Tempo"), range: TEMPOS, step: 10, set, settled: play });
    box.input.value = String(shownArguments(call)[1] ?? "");
    return [box.label];
  }

  private showGrid(grid: HTMLElement, change: (notes: string) => void): void {
    const beats = beatsOf(this.text);
    if (!beats) {
      const why = say("The grid can't hold these notes. You can change them as text below.");
      return grid.replaceChildren(element("p", {}, why));
    }
    const columns = columnsFor(beats);
    if (grid.querySelectorAll("button").length !== columns * ROWS.length) {
      grid.style.setProperty("--columns", String(columns));
      grid.replaceChildren(...ROWS.flatMap((_, row) => this.rowOf(row, columns, change)));
    }
    const cells = [...grid.querySelectorAll("button")];
    for (const cell of cells) {
      cell.ariaPressed = String(beats[Number(cell.dataset.column)] === cell.dataset.note);
    }
    const lit = cells.find(
      ({ ariaPressed, dataset }) => ariaPressed === "true" && dataset.column === "0",
    );
    if (!cells.some(({ tabIndex }) => tabIndex === 0)) (lit ?? cells[0]).tabIndex = 0;
  }

  private rowOf(row: number, columns: number, change: (notes: string) => void): HTMLElement[] {
    const [note, { name, colour }] = [GRID_NOTES[row], ROWS[row]];
    const cells = Array.from({ length: columns }, (_, column) => {
      const tap = (): void => {
        const isOn = cell.ariaPressed === "true";
        change(withBeat(this.text, column, isOn ? REST : note));
        if (!isOn) preview(this.soundsOf(note));
      };
      const label = say("{note} on beat {beat}", { note: name, beat: column + 1 });
      const data = { "data-column": column, "data-note": note };
      const cell = button({ "aria-label": label, tabindex: -1, ...data }, tap);
      cell.style.setProperty("--note", colour);
      // The grid is one stop for Tab.
      cell.addEventListener("focus", () => {
        for (const other of cell.parentElement!.querySelectorAll("button")) other.tabIndex = -1;
        cell.tabIndex = 0;
      });
      return cell;
    });
    return [element("span", { "aria-hidden": true }, say(name)), ...cells];
  }
}
