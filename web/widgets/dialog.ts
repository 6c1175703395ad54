import { html, nothing, render, type TemplateResult } from "lit";
import { say } from "../../speech/reader";
import { iconButton } from "./buttons";
import "./dialog.css";

/** Shows a modal `<dialog>`, and resolves to what it is closed with. */
export function showModal<T>(
  className: string,
  fill: (dialog: HTMLDialogElement, close: (result?: T) => void) => void,
): Promise<T | undefined> {
  const dialog = document.createElement("dialog");
  dialog.className = className;
  return new Promise((resolve) => {
    const close = (result?: T): void => {
      dialog.close();
      dialog.remove();
      resolve(result);
    };
    dialog.addEventListener("close", () => close());
    // The dialog's content covers all of it, so only its backdrop is ever the target.
    let pressedBackdrop = false;
    dialog.addEventListener("pointerdown", (event) => (pressedBackdrop = event.target === dialog));
    dialog.addEventListener("click", () => pressedBackdrop && close());
    document.body.append(dialog);
    fill(dialog, close);
    if (!dialog.open) dialog.showModal();
  });
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll<HTMLDialogElement>("body > dialog"))
    dialog.close();
}

/** A titled dialog. Put its buttons in a `<div class="actions">`. */
export function showDialog<T = void>(
  title: string,
  body: (close: (result?: T) => void) => TemplateResult,
  size: "narrow" | "wide" | "wider" | "widest" = "narrow",
): Promise<T | undefined> {
  return showModal<T>(`dialog ${size}`, (dialog, close) => {
    dialog.setAttribute("aria-label", title);
    const content = html`<div class="dialog-title">
        <h2>${title}</h2>
        ${iconButton("close", say("Close"), () => close())}
      </div>
      <div class="dialog-body">${body(close)}</div>`;
    render(content, dialog);
  });
}

export function cancelButton(close: () => void): TemplateResult {
  return html`<button type="button" class="button" @click=${(): void => close()}>
    ${say("Cancel")}
  </button>`;
}

export async function showMessage(title: string, text: string): Promise<void> {
  await showDialog(
    title,
    (close) =>
      html`<p>${text}</p>
        <div class="actions">
          <button class="button primary" autofocus @click=${(): void => close()}>
            ${say("OK")}
          </button>
        </div>`,
  );
}

/** `yes` is the wording of the button that goes ahead. */
export async function confirm(title: string, text: string, yes: string): Promise<boolean> {
  const answer = await showDialog<boolean>(
    title,
    (close) =>
      html`<p>${text}</p>
        <div class="actions">
          <button class="button" autofocus @click=${(): void => close()}>${say("Cancel")}</button>
          <button class="button primary" @click=${(): void => close(true)}>${yes}</button>
        </div>`,
  );
  return answer ?? false;
}

/**
 * Asks for a name. `objection` says what is wrong with one, or returns "" to accept it. With
 * `ifEmpty`, which the empty field shows, the answer may be "".
 */
export function askForName(
  title: string,
  name: string,
  objection: (name: string) => string = () => "",
  ifEmpty?: string,
): Promise<string | undefined> {
  const check = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const typed = input.value.trim();
    if (typed) input.setCustomValidity(objection(typed));
    else input.setCustomValidity(ifEmpty ? "" : say("Type a name."));
  };
  return showDialog<string>(title, (close) => {
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      close((event.target as HTMLFormElement).querySelector("input")!.value.trim());
    };
    return html`<form @submit=${submit}>
      <input
        class="field"
        aria-label=${say("Name")}
        maxlength="80"
        dir="auto"
        placeholder=${ifEmpty ?? nothing}
        ?required=${!ifEmpty}
        autofocus
        .value=${name}
        @input=${check}
        @focus=${({ target }: Event): void => (target as HTMLInputElement).select()}
      />
      <div class="actions">
        ${cancelButton(close)}
        <button class="button primary">${say("OK")}</button>
      </div>
    </form>`;
  });
}

/** Asks for several lines of text. */
export function askForText(title: string, text: string, hint: string): Promise<string | undefined> {
  const keep = ({ target }: Event): unknown => (text = (target as HTMLTextAreaElement).value);
  return showDialog<string>(
    title,
    (close) =>
      html`<p>${hint}</p>
        <textarea
          class="field"
          rows="7"
          autofocus
          aria-label=${title}
          .value=${text}
          @input=${keep}
        ></textarea>
        <div class="actions">
          ${cancelButton(close)}
          <button class="button primary" @click=${(): void => close(text)}>${say("OK")}</button>
        </div>`,
  );
}
