import type { PropertyValues, TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { updateWithLanguage } from "../language";
import { LightElement } from "../widgets/light-element";
import { watch } from "../widgets/signal";
import { Holds } from "./holds";
import { editorHasKeys, keyOwnerChanged } from "./key-owner";
import { keysOnButton } from "./key-signs";
import type { BenchPort } from "./picture";
import "./played-picture.css";
import { ownView } from "./small-picture";

const PRESSING_KEYS = ["Enter", "Space"];

/**
 * One device's picture. It follows the device's view, and holds each `[data-button]` in it down
 * for as long as a finger, the mouse or a key does.
 */
export abstract class PlayedPicture<View extends object> extends LightElement {
  @property({ attribute: false }) bench!: BenchPort;
  @property({ attribute: false }) device!: string;
  @property({ attribute: false }) seat: number = 0;

  protected readonly holds: Holds = new Holds((action, button) => this.act(action, button));
  protected view: View;
  private listeners: AbortController | undefined;

  /** `switchedOff` is shown until the bench has a view of the same shape. */
  constructor(private readonly switchedOff: View) {
    super();
    this.view = switchedOff;
    updateWithLanguage(this);
    watch(this, () => keyOwnerChanged);
    this.addEventListener("pointerdown", (event) => this.press(event, event.pointerId));
    this.addEventListener("keydown", (event) => {
      if (PRESSING_KEYS.includes(event.code) && this.press(event, event.code)) {
        event.preventDefault();
      }
    });
    this.addEventListener("contextmenu", (event) => buttonAt(event) && event.preventDefault());
    // A screen reader clicks without a pointer or a key ever going down.
    this.addEventListener("click", (event) => {
      const button = buttonAt(event);
      if (button && event.detail === 0) this.act("click", button);
    });
  }

  /** Adds the picture's own listeners to the window, each until `signal`. */
  protected abstract listen(signal: AbortSignal): void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listeners = new AbortController();
    const { signal } = this.listeners;
    const release = (event: PointerEvent): void => this.holds.release(event.pointerId);
    window.addEventListener("keyup", (event) => this.holds.release(event.code), { signal });
    window.addEventListener("pointerup", release, { signal });
    window.addEventListener("pointercancel", release, { signal });
    window.addEventListener("blur", () => this.holds.releaseAll(), { signal });
    const stop = this.bench.onViews((changed) => changed.has(this.device) && this.requestUpdate());
    signal.addEventListener("abort", stop);
    this.listen(signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listeners?.abort();
  }

  protected override willUpdate(_changed: PropertyValues): void {
    this.view = ownView(this.bench.viewOf(this.device), this.switchedOff);
  }

  protected readonly act = (action: string, ...args: readonly (string | number)[]): void =>
    this.bench.act(this.device, action, ...args);

  /** What to show in place of its keys, while they go to the editor. */
  protected keysAway(keys: "letters" | "arrows"): TemplateResult | undefined {
    const take = (): void => this.querySelector<HTMLElement>("[tabindex='0']")?.focus();
    return editorHasKeys(keys) ? keysOnButton(take) : undefined;
  }

  private press(event: Event, holder: string | number): boolean {
    const button = buttonAt(event);
    if (button) this.holds.press(holder, button);
    return Boolean(button);
  }
}

export function buttonAt(event: Event): string | null | undefined {
  return (event.target as Element).closest("[data-button]")?.getAttribute("data-button");
}
