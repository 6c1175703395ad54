// What the editor says over its panes.
import { html, type TemplateResult } from "lit";
import { askForExtensions } from "../../blocks/base/extension-wish";
import { LineError, type Place, type Problem } from "../../runtime/problem";
import { say } from "../../speech/reader";
import { icon } from "../widgets/icons";
import "./notices.css";

function action(
  label: string,
  onClick: (event: Event) => void,
  classes: string = "",
): TemplateResult {
  return html`<button type="button" class="button small ${classes}" @click=${onClick}>
    ${label}
  </button>`;
}

function getButton({ lacks }: Problem): TemplateResult | undefined {
  if (!lacks) return undefined;
  const { key, from, neededBy } = lacks;
  const wish = {
    keys: [key],
    packages: from ? { [key]: { files: {}, from } } : undefined,
    isForAnother: neededBy !== undefined,
  };
  const ask = ({ target }: Event): void => askForExtensions(target as Element, wish);
  return action(say("Get the extension"), ask, "primary");
}

function sentenceOf({ message, place }: Problem): string {
  if (place?.file) return say(new LineError(place.line, message, place.file).words);
  return place ? say("Line {line}: {message}", { line: place.line, message }) : say(message);
}

export function waiting(text: string): TemplateResult {
  return html`<p class="editor-waiting" role="status">${text}</p>`;
}

export function lockedNotice(
  fault: Problem,
  show: () => void,
  goBack?: () => void,
): TemplateResult {
  return html`<div class="editor-notice locked note warning" role="status">
    ${icon("warning")}
    <p>
      <strong>${say("The blocks are locked until the TypeScript is mended.")}</strong>
      ${sentenceOf(fault)}
    </p>
    ${getButton(fault)} ${action(say("Show me"), show, fault.lacks ? "" : "primary")}
    ${goBack && action(say("Go back to these blocks"), goBack)}
  </div>`;
}

/** `fault` lies in the program's extensions, so nothing in its text would mend it. */
export function extensionsNotice(fault: Problem): TemplateResult {
  const open = ({ target }: Event): void => askForExtensions(target as Element);
  return html`<div class="editor-notice locked note warning" role="status">
    ${icon("warning")}
    <p><strong>${say("The blocks are waiting for an extension.")}</strong> ${say(fault.message)}</p>
    ${getButton(fault)} ${action(say("Show the extensions"), open)}
  </div>`;
}

export function brokenNotice(showText: () => void): TemplateResult {
  return html`<div class="editor-notice locked note warning" role="status">
    ${icon("warning")}
    <p>
      <strong>${say("Some of this program can't be shown as blocks.")}</strong>
      ${say("Nothing is lost: you can edit all of it as TypeScript.")}
    </p>
    ${action(say("Show the TypeScript"), showText, "primary")}
  </div>`;
}

export function downloadNotice(retry: () => void): TemplateResult {
  return html`<div class="editor-notice locked note error" role="alert">
    ${icon("error")}
    <p>${say("The text editor could not be downloaded. Check the connection.")}</p>
    ${action(say("Try again"), retry)}
  </div>`;
}

/** The first problem, wherever its block or line may be. */
export function problemBar(
  problems: readonly Problem[],
  show: (problem: Problem) => void,
  canOpen: (file: string) => boolean = (): boolean => false,
): TemplateResult | undefined {
  const errors = problems.filter(({ severity }) => severity === "error");
  const first = errors.find(({ lacks }) => lacks) ?? errors.at(0) ?? problems.at(0);
  if (!first) return undefined;
  const others = problems.length - 1;
  const wayTo = (label: string, place: Place | undefined): TemplateResult | undefined => {
    if (!place || (place.file !== undefined && !canOpen(place.file))) return undefined;
    return action(label, () => show(place === first.place ? first : { ...first, place }));
  };
  return html`<div class="editor-notice problem-bar note ${first.severity}" role="status">
    ${icon(first.severity)}
    <p>
      ${say(first.message)}
      ${others > 0 ? html`<i>${say("(and {others} more)", { others })}</i>` : ""}
    </p>
    ${getButton(first)} ${wayTo(say("Show me"), first.place)}
    ${wayTo(say("Look inside"), first.inside)}
  </div>`;
}
