// Names a plot's lines, with their values, and lets each be hidden. It is the plot in words, too.
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { say } from "../../speech/reader";
import "./legend.css";
import type { Line, Range } from "./line";
import { roundedText } from "./numbers";
import type { Pen } from "./palette";

/** With more lines than this, one button hides or shows them all. */
const FEW = 4;

export interface Entry {
  readonly line: Line;
  readonly pen: Pen;
  readonly isShown: boolean;
  readonly value: number | undefined;
  readonly extent: Range | undefined;
}

export interface LegendActions {
  show(lines: readonly Line[], isShown: boolean): void;
  stress(line: Line | undefined): void;
}

function entryButton(entry: Entry, isArea: boolean, actions: LegendActions): TemplateResult {
  const { line, pen, isShown, value, extent } = entry;
  const [low, high] = extent?.map(roundedText) ?? [];
  const stress = ({ pointerType }: PointerEvent): void =>
    actions.stress(pointerType === "mouse" ? line : undefined);
  return html`<button
    type="button"
    class="legend-entry"
    title=${extent ? say("From {low} to {high}", { low, high }) : nothing}
    aria-pressed=${isShown}
    @click=${(): void => actions.show([line], !isShown)}
    @pointerenter=${stress}
    @pointerleave=${(): void => actions.stress(undefined)}
  >
    <svg viewBox="0 0 18 12" aria-hidden="true">
      <path
        d="M0 6h18"
        stroke=${pen.colour}
        stroke-width=${isArea ? 12 : 4}
        stroke-dasharray=${isArea ? "" : pen.dash.join(" ")}
      />
    </svg>
    <bdi>${line.label}</bdi> <b dir="ltr">${value === undefined ? "–" : roundedText(value)}</b>
  </button>`;
}

export function legend(
  entries: readonly Entry[],
  isArea: boolean,
  actions: LegendActions,
): TemplateResult {
  const groups = new Map<string | undefined, Entry[]>();
  for (const entry of entries) {
    const { group } = entry.line;
    if (!groups.has(group)) groups.set(group, []);
    groups.get(group)!.push(entry);
  }
  const show = (some: readonly Entry[], isShown: boolean) => (): void =>
    actions.show(
      some.map(({ line }) => line),
      isShown,
    );
  const heading = (name: string, members: readonly Entry[]): TemplateResult => {
    const isShown = members.some((member) => member.isShown);
    return html`<button
      type="button"
      class="legend-entry legend-heading"
      aria-pressed=${isShown}
      @click=${show(members, !isShown)}
    >
      <bdi>${name}</bdi>
    </button>`;
  };
  const group = ([name, members]: [string | undefined, Entry[]]): TemplateResult =>
    html`<div class="legend-group" role=${name ? "group" : nothing} aria-label=${name ?? nothing}>
      ${name === undefined ? nothing : heading(name, members)}
      ${repeat(
        members,
        ({ line }) => line.key,
        (entry) => entryButton(entry, isArea, actions),
      )}
    </div>`;
  const areAllShown = entries.every(({ isShown }) => isShown);
  const all = html`<button type="button" class="button small" @click=${show(entries, !areAllShown)}>
    ${areAllShown ? say("Hide all") : say("Show all")}
  </button>`;
  return html`<div class="plot-legend" role="group" aria-label=${say("Lines and their values")}>
    ${repeat(groups, ([name]) => name, group)} ${entries.length > FEW ? all : nothing}
  </div>`;
}
