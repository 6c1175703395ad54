// The dialogs that make, rename and delete variables, functions and enums.
import { html, render, type TemplateResult } from "lit";
import { freeName, type Variable } from "../../blocks/catalogue/outline";
import type { Choice } from "../../blocks/base/choice";
import type { Objection, Questions } from "../../blocks/base/context";
import { deviceKinds } from "../../runtime/devices";
import { environmentOf } from "../../runtime/environment";
import { environmentWith } from "../../runtime/environment/environment";
import { wordsAs } from "../../runtime/words";
import { say } from "../../speech/reader";
import { packagesOf } from "../compiler/extensions";
import { iconButton, textButton } from "../widgets/buttons";
import { askForName, cancelButton, confirm, showDialog } from "../widgets/dialog";
import { showToast } from "../widgets/toast";
import "./questions.css";

interface Form {
  readonly title: string;
  readonly hint: string;
  readonly example: string;
  /** A name that will do if the user types none. */
  readonly suggestion?: string;
  readonly objection: Objection;
  /** For something that has parts: a function's inputs, or an enum's choices. */
  readonly parts?: {
    readonly label: string;
    readonly add: string;
    readonly least: number;
    /** What the name that a new one comes with is made from. */
    readonly stem?: string;
    readonly types?: readonly Choice[];
    readonly objection?: Objection;
  };
}

interface Answer {
  readonly name: string;
  readonly parts: Variable[];
}

function nameInput(label: string, example: string, suggestion: string = ""): TemplateResult {
  return html`<input
    class="field"
    aria-label=${label}
    placeholder=${example}
    value=${suggestion}
    maxlength="80"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
  />`;
}

function addPart(list: Element, parts: NonNullable<Form["parts"]>, isFixed: boolean): HTMLElement {
  const taken = [...list.querySelectorAll("input")].map(({ value }) => value.trim());
  const suggestion =
    parts.stem && freeName(parts.stem, (name) => taken.includes(name) || !!parts.objection?.(name));
  const row = list.appendChild(document.createElement("li"));
  const types = parts.types?.map(
    ({ value, label }) => html`<option .value=${value}>${label}</option>`,
  );
  render(
    html`${nameInput(parts.label, parts.label, suggestion)}
    ${
      types &&
      html`<select class="field" aria-label=${say("Type")}>
        ${types}
      </select>`
    }
    ${isFixed ? "" : iconButton("bin", say("Remove"), () => row.remove())}`,
    row,
  );
  return row;
}

/** Marks each name that won't do, and gives the answer if all will. */
function answerIn(
  form: HTMLFormElement,
  objection: Objection,
  objectionToPart?: Objection,
): Answer | undefined {
  const inputs = [...form.querySelectorAll("input")];
  const [name, ...partNames] = inputs.map(({ value }) => value.trim());
  [name, ...partNames].forEach((each, i) => {
    const isRepeat = i > 0 && partNames.indexOf(each) < i - 1;
    const objected = (i === 0 ? objection : objectionToPart)?.(each) ?? "";
    const fault = isRepeat ? say("Each needs a name of its own.") : objected;
    inputs[i].setCustomValidity(each ? fault : say("Type a name."));
  });
  const types = [...form.querySelectorAll("select")].map(({ value }) => value);
  const parts = partNames.map((each, i) => ({ name: each, type: types[i] }));
  return form.reportValidity() ? { name, parts } : undefined;
}

/** What is typed then replaces the suggestion. */
function enter(input: HTMLInputElement): void {
  input.focus();
  input.select();
}

function ask(form: Form): Promise<Answer | undefined> {
  const { title, hint, example, suggestion, objection, parts } = form;
  const list = document.createElement("ul");
  for (let i = 0; parts && i < parts.least; i++) addPart(list, parts, true);
  const add = (): void => enter(addPart(list, parts!, false).querySelector("input")!);
  const answer = showDialog<Answer>(title, (close) => {
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const given = answerIn(event.target as HTMLFormElement, objection, parts?.objection);
      if (given) close(given);
    };
    const forgive = ({ target }: Event): void => (target as HTMLInputElement).setCustomValidity("");
    return html`<form class="make-form" novalidate @submit=${submit} @input=${forgive}>
      <p>${hint}</p>
      ${nameInput(say("Name"), say("Name, such as “{example}”", { example }), suggestion)}
      ${parts && html`${list}${textButton("add", parts.add, add)}`}
      <div class="actions">
        ${cancelButton(close)}
        <button class="button primary">${say("Make it")}</button>
      </div>
    </form>`;
  });
  enter(document.querySelector<HTMLInputElement>(".make-form input")!);
  return answer;
}

function whichToDelete(variables: readonly string[]): Promise<string | undefined> {
  return showDialog<string>(
    say("Delete a variable"),
    (close) =>
      html`<div class="make-form">
        <p>${say("Which variable do you want to delete?")}</p>
        ${variables.map((name) => textButton("bin", name, () => close(name)))}
        <div class="actions">${cancelButton(close)}</div>
      </div>`,
  );
}

export const questions: Questions = {
  environmentOf(device, extensions) {
    if (!deviceKinds.some(({ id }) => id === device)) return undefined;
    const plain = environmentOf({ device });
    // They were read for another kind, so this one must not be remembered under their id.
    return extensions
      ? environmentWith(plain.kind, [...plain.packages, ...extensions.packages])
      : plain;
  },
  packagesOf,
  extensionFinder: async () => (await import("../extensions/offers")).findExtensions,
  async variable(objection) {
    const answer = await ask({
      title: say("Make a variable"),
      hint: say("A variable remembers something for you: a number, a text or a list."),
      example: say(wordsAs("a variable's name", "score")),
      objection,
    });
    return answer?.name;
  },
  async function(types, objection, objectionToInput) {
    const answer = await ask({
      title: say("Make a function"),
      hint: say("A function gives some blocks a name, so that you can run them from anywhere."),
      example: say("drawBall"),
      suggestion: freeName(
        say(wordsAs("a function's name", "doSomething")),
        (name) => !!objection(name),
      ),
      objection,
      parts: {
        label: say("Name of an input"),
        add: say("Add an input"),
        least: 0,
        stem: say(wordsAs("a variable's name", "value")),
        types,
        objection: objectionToInput,
      },
    });
    return answer && { name: answer.name, params: answer.parts };
  },
  async enum(objection) {
    const answer = await ask({
      title: say("Make a set of choices"),
      hint: say("Give names to a few choices. A game could be Waiting, Playing or Over."),
      example: say("State"),
      objection,
      parts: { label: say("Name of a choice"), add: say("Add a choice"), least: 2 },
    });
    return answer && { name: answer.name, members: answer.parts.map(({ name }) => name) };
  },
  rename: (name, objection) => askForName(say("Rename “{name}”", { name }), name, objection),
  type: (current) => askForName(say("Type, as TypeScript writes it"), current),
  whichToDelete,
  mayDelete: (name, blocks) =>
    confirm(
      say("Delete “{name}”?", { name }),
      say(
        "{blocks, plural, one {The block that uses} other {The # blocks that use}} this variable will be deleted too.",
        { blocks },
      ),
      say("Delete"),
    ),
  tell: (text) => showToast(text),
};
