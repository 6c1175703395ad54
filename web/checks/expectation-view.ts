// An expectation as a sentence, with a small picture of the lights that it wants.
import { html, nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { defaultKind, deviceKind } from "../../runtime/devices";
import { coloursOf, type Rgb } from "../../runtime/devices/lights";
import type { Json } from "../../runtime/json";
import { seconds, wordsAs } from "../../runtime/words";
import { say } from "../../speech/reader";
import { describeLogged, logPatternSchema } from "../../src/checks/log-condition";
import { describePattern, messagePatternSchema } from "../../src/checks/message-pattern";
import { describeRegion, regionIn } from "../../src/checks/place-condition";
import { countIn, rangeIn, rangeText } from "../../src/checks/ranges";
import { listedNameOf } from "../../src/project/device-names";
import type { Expectation, Project } from "../../src/project/project";
import type { Workbench } from "../workbench/workbench";
import "./expectation-view.css";

export function ledsPicture(
  project: Project,
  device: string | undefined,
  leds: Json,
): TemplateResult {
  const program = project.devices.find(({ id }) => id === device)?.program;
  const kind = project.programs.find(({ id }) => id === program)?.device;
  const { lights } = kind ? deviceKind(kind) : defaultKind;
  // A lit red LED looks paler than pure red.
  const shown = (rgb: Rgb): Rgb =>
    lights.colours === "red" ? [rgb[0], rgb[0] / 5, rgb[0] / 5] : rgb;
  const colours = coloursOf(lights, leds).map((rgb) => `rgb(${shown(rgb).join(" ")})`);
  return html`<span
    class="leds-picture"
    aria-hidden="true"
    style=${styleMap({ "--columns": lights.columns })}
  >
    ${colours.map((background) => html`<i style=${styleMap({ background })}></i>`)}
  </span>`;
}

function aboutVariable({ bench, project }: Workbench, expectation: Expectation): string {
  const { variable = "", device, equals, between } = expectation;
  const [range, count] = [rangeIn(between), countIn(expectation.count)];
  const valueText = range
    ? rangeText(range)
    : bench.variableText(device ?? knowerOf(bench, variable), variable, equals);
  if (!count) {
    const name = listedNameOf(project.devices, device ?? "?");
    return say("{variable} is {valueText} on device {device}", {
      variable,
      valueText,
      device: name,
    });
  }
  const [low, high] = count;
  return low === high
    ? say(
        "{variable} is {valueText} on {low, plural, =0 {no device} one {# device} other {# devices}}",
        { variable, valueText, low },
      )
    : say("{variable} is {valueText} on {low} to {high} devices", {
        variable,
        valueText,
        low,
        high,
      });
}

/** A device whose program has names for the variable's values, if there is one. */
function knowerOf({ run }: Workbench["bench"], variable: string): string {
  const program = run?.plan.programs.find(({ choices }) =>
    choices?.some(([key]) => key === variable),
  );
  return run?.plan.devices.find((device) => device.program === program?.id)?.id ?? "";
}

function what(workbench: Workbench, expectation: Expectation): string {
  const { project } = workbench;
  const { sameLeds, leds, variable, message, serialIncludes = "" } = expectation;
  const device = listedNameOf(project.devices, expectation.device ?? "?");
  if (sameLeds !== undefined)
    return sameLeds
      ? say("all devices look alike")
      : say(wordsAs("standing alone", "the devices look different"));
  if (leds !== undefined) return say("device {device} shows these lights", { device });
  if (variable !== undefined) return aboutVariable(workbench, expectation);
  const region = regionIn(expectation);
  if (region) return say(describeRegion(device, region));
  const logged = logPatternSchema.safeParse(expectation.logged).data;
  if (logged) return say(describeLogged(logged, device));
  if (message !== undefined) {
    const pattern = messagePatternSchema.safeParse(message).data ?? {};
    return say("{message} has been sent", { message: describePattern(pattern, project.devices) });
  }
  return say("device {device} has printed “{serialIncludes}”", { device, serialIncludes });
}

export function expectationView(workbench: Workbench, expectation: Expectation): TemplateResult {
  const { at, from = at, device, leds, not } = expectation;
  const [start, end] = [say(seconds(from)), say(seconds(at))];
  const when =
    from === at ? say("At {end}", { end }) : say("Between {start} and {end}", { start, end });
  const never =
    from === at
      ? say("Not at {end}", { end })
      : say("Never between {start} and {end}", { start, end });
  if (expectation.part !== undefined) {
    import("../parts/part-expectation").catch(reportError);
    return html`<part-expectation
      .when=${not ? never : when}
      .device=${listedNameOf(workbench.project.devices, device ?? "?")}
      .pattern=${expectation.part}
    ></part-expectation>`;
  }
  return html`<span>${not ? never : when}: ${what(workbench, expectation)}</span
    >${leds === undefined ? nothing : ledsPicture(workbench.project, device, leds)}`;
}
