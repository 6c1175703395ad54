import * as Blockly from "blockly/core";
import type { Choice } from "../base/choice";
import { asOneStep } from "../base/edits";

/** A menu entry that does something, in place of being a value. */
export interface MenuAction {
  readonly label: string;
  readonly run: () => unknown;
}

export interface Menu {
  /** What the field shows for a value. It is asked often, and `entries` only on opening. */
  labelOf(value: string): string;
  entries(): readonly (Choice | MenuAction)[];
  /** Called once the user has picked a value. */
  picked?(): void;
}

/** No name or type can start with this. */
const ACTION = "\u0000";

export function menuOf(choices: readonly Choice[]): Menu {
  return {
    labelOf: (value) => choices.find((choice) => choice.value === value)?.label ?? value,
    entries: () => choices,
  };
}

/** A dropdown that keeps any value it is given, even one that its menu lacks. */
export class MenuField extends Blockly.FieldDropdown {
  private opened?: readonly (Choice | MenuAction)[];

  constructor(
    value: string,
    private readonly menu: Menu,
  ) {
    super(Blockly.Field.SKIP_SETUP);
    this.setValue(value);
  }

  override getOptions(): Blockly.MenuOption[] {
    const value = this.getValue() ?? "";
    if (!this.opened?.length) return [[this.menu.labelOf(value), value]];
    return this.opened.map((entry, index) => [
      entry.label,
      "value" in entry ? entry.value : ACTION + index,
    ]);
  }

  /** Without a border, Blockly gives a field all of its shadow block, which two can't share. */
  protected override shouldAddBorderRect_(): boolean {
    const menus = [...this.getSourceBlock()!.getFields()].filter((f) => f instanceof MenuField);
    return menus.length > 1 || super.shouldAddBorderRect_();
  }

  protected override doClassValidation_(value?: unknown): string | null {
    return typeof value === "string" ? value : null;
  }

  protected override doValueUpdate_(value: string): void {
    this.opened = undefined;
    super.doValueUpdate_(value);
  }

  protected override showEditor_(event?: MouseEvent): void {
    this.opened = this.menu.entries();
    super.showEditor_(event);
    this.menu_?.getElement()?.setAttribute("aria-label", this.computeAriaLabel());
  }

  protected override onItemSelected_(_menu: Blockly.Menu, item: Blockly.MenuItem): void {
    const value = item.getValue()!;
    if (value.startsWith(ACTION)) {
      // The menu must have handed the focus back before a dialog takes it.
      Blockly.DropDownDiv.hideWithoutAnimation();
      (this.opened![Number(value.slice(1))] as MenuAction).run();
      return;
    }
    asOneStep(() => {
      this.setValue(value);
      this.menu.picked?.();
    });
  }
}
