/** What a sketch needs in order to use one name. */
export interface Helper {
  /** Its name in C++, if the one it is listed under is taken there. */
  readonly name?: string;
  readonly code?: string;
  /** The other global names in its code. */
  readonly declares?: readonly string[];
  readonly needs?: readonly string[];
  readonly include?: string;
  /** A statement for the start of `setup`. */
  readonly setup?: string;
  /** A statement for the start of `loop`. */
  readonly loop?: string;
  /** The type that a call's result is cast to. */
  readonly cast?: string;
  /** It is a macro that forgets the brackets round its arguments. */
  readonly needsBrackets?: boolean;
}

export type Helpers = Readonly<Record<string, Helper>>;

/** For members that a core has as they are: its `coreNames` hold only the global ones. */
export function membersOf(owner: string, members: readonly string[]): Helpers {
  return Object.fromEntries(members.map((name) => [`${owner}.${name}`, {}]));
}
