// How a drawer and its blocks look, as a form shows it.

export interface DrawerDesign {
  readonly name: string;
  /** `#rrggbb`. */
  readonly colour: string;
  /** One letter of the icon font that MakeCode has, or none. */
  readonly icon: string;
}

export interface BlockDesign {
  /** With `{name}` for each parameter's gap. */
  readonly wording: string;
  readonly help: string;
  /** By parameter: a number, a text without quotes, `true`, `false` or an enum's member. */
  readonly defaults: Readonly<Record<string, string>>;
}
