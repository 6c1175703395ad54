import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { LogPage } from "../../runtime/kernel/data-log";
import { say } from "../../speech/reader";
import type { LogPattern } from "../../src/checks/log-condition";
import type { Range } from "../../src/checks/ranges";
import { numberIn } from "../plots/log-copy";
import { LightElement } from "../widgets/light-element";
import { rangeChoice } from "./range-fields";

interface Offer {
  readonly label: string;
  readonly value: number | string;
  /** Absent for the number of rows. */
  readonly column?: string;
}

/** In the form for a new expectation: a column's latest value, or how many rows the log has. */
@customElement("log-choice")
export class LogChoice extends LightElement {
  @property({ attribute: false }) log: LogPage | undefined;
  @state() private index: number = 0;
  @state() private takesRange: boolean = false;

  private get offers(): Offer[] {
    const { columns = [], timeColumns = [], rows = [] } = this.log ?? {};
    const latest = columns.flatMap((column, index): Offer[] => {
      const cell = rows.findLast((row) => row[index])?.[index];
      if (cell === undefined || timeColumns.includes(column)) return [];
      return [{ label: `${column} = ${cell}`, column, value: numberIn(cell) ?? cell }];
    });
    const label = say("{count, plural, one {# row} other {# rows}}", { count: rows.length });
    return [...latest, { label, value: rows.length }];
  }

  private get chosen(): Offer {
    return this.offers.at(this.index) ?? this.offers[0];
  }

  patternWith(range: Range | undefined): LogPattern {
    const { column, value } = this.chosen;
    const ends = range && ([...range] as [number, number]);
    return column === undefined
      ? { rows: ends ?? Number(value) }
      : { column, value: ends ?? value };
  }

  protected override render(): TemplateResult {
    const { label, value } = this.chosen;
    const choose = ({ target }: Event): unknown =>
      (this.index = (target as HTMLSelectElement).selectedIndex);
    const toggle = (): unknown => (this.takesRange = !this.takesRange);
    return html`<select class="field" aria-label=${say("Logged data")} @change=${choose}>
        ${this.offers.map((offer) => html`<option .selected=${offer.label === label}>${offer.label}</option>`)}
      </select>
      ${typeof value === "number" ? rangeChoice(label, value, this.takesRange, toggle) : nothing}`;
  }
}
