import { html, svg, type TemplateResult } from "lit";
import { say } from "../../speech/reader";
import type { Point } from "./readings";
import "./plot.css";

/** A strip for each series, with a scale of its own, over one stretch of time. */
export function plots(series: ReadonlyMap<string, readonly Point[]>): TemplateResult[] {
  const times = [...series.values()].flatMap((points) => [points[0][0], points.at(-1)![0]]);
  const across = scale(Math.min(...times), Math.max(...times));
  return [...series].map(([name, points]) => {
    const values = points.map(([, value]) => value);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const up = scale(least, most);
    const places = points.map(([time, value]) => `${across(time)},${100 - up(value)}`);
    const [low, high, latest] = [least, most, values.at(-1)!].map(short);
    return html`<figure class="cloud-plot" data-series=${name}>
      <figcaption><span>${name}</span><b>${latest}</b></figcaption>
      <span class="cloud-scale" aria-hidden="true"><span>${high}</span><span>${low}</span></span>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label=${say("From {low} to {high}", { low, high })}
      >
        ${svg`<path d="M${places.join("L")}"/><path class="dots" d="M${places.join("h0M")}h0"/>`}
      </svg>
    </figure>`;
  });
}

/** To per cent. Halved first, because the difference of two large numbers can overflow. */
function scale(least: number, most: number): (value: number) => number {
  return (value) => (most > least ? ((value / 2 - least / 2) / (most / 2 - least / 2)) * 100 : 50);
}

function short(value: number): string {
  return String(Number(value.toPrecision(5)));
}
