// An expectation as a sentence, with a small picture of the lights that it wants.
import { html, nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { Json } from "../../runtime/json";
import { seconds, wordsAs } from "../../runtime/words";
import { say } from "../../speech/reader";
import type { Expectation, Project } from "../../src/project/project";
import { valueText } from "../widgets/value-text";

const MOST_LIGHTS = 64;

/** How each kind lists its lights: how deep, how many in a row, and its brightest level. */
const LAYOUTS: Readonly<Partial<Record<string, { depth: number; columns: number; full: number }>>> =
  {
    blinks: { depth: 0, columns: 6, full: 31 },
    panel: { depth: 0, columns: 2, full: 255 },
    sensehat: { depth: 1, columns: 8, full: 255 },
  };
const BOARD = { depth: 1, columns: 5, full: 255 };

export function ledsPicture(
  project: Project,
  device: string | undefined,
  leds: Json,
): TemplateResult {
  const program = project.devices.find(({ id }) => id === device)?.program;
  const kind = project.programs.find(({ id }) => id === program)?.device ?? "";
  const { depth, columns, full } = LAYOUTS[kind] ?? BOARD;
  const lights = (Array.isArray(leds) ? (leds as unknown[]).flat(depth) : []).slice(0, MOST_LIGHTS);
  const colourOf = (light: unknown): string => {
    const levels: unknown[] = Array.isArray(light)
      ? light
      : [light, Number(light) / 5, Number(light) / 5];
    return `rgb(${levels.map((level) => (255 * Number(level)) / full).join(" ")})`;
  };
  return html`<span
    class="leds-picture"
    aria-hidden="true"
    style=${styleMap({ "--columns": columns })}
  >
    ${lights.map((light) => html`<i style=${styleMap({ background: colourOf(light) })}></i>`)}
  </span>`;
}

function what({
  sameLeds,
  device = "?",
  leds,
  variable,
  equals,
  message,
  serialIncludes = "",
}: Expectation): string {
  if (sameLeds !== undefined)
    return sameLeds
      ? say("all devices look alike")
      : say(wordsAs("standing alone", "the devices look different"));
  if (leds !== undefined) return say("device {device} shows these lights", { device });
  if (variable !== undefined)
    return say("{variable} is {valueText} on device {device}", {
      variable,
      valueText: valueText(equals),
      device,
    });
  if (message !== undefined)
    return say("a message {stringify} has been sent", { stringify: JSON.stringify(message) });
  return say("device {device} has printed “{serialIncludes}”", { device, serialIncludes });
}

export function expectationView(project: Project, expectation: Expectation): TemplateResult {
  const { at, from = at, device, leds, not } = expectation;
  const [start, end] = [say(seconds(from)), say(seconds(at))];
  const when =
    from === at ? say("At {end}", { end }) : say("Between {start} and {end}", { start, end });
  const never =
    from === at
      ? say("Not at {end}", { end })
      : say("Never between {start} and {end}", { start, end });
  return html`<span>${not ? never : when}: ${what(expectation)}</span
    >${leds === undefined ? nothing : ledsPicture(project, device, leds)}`;
}
