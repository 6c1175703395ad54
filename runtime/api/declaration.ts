// A device's API is a list of these. The checker's declarations, the blocks, the toolbox, both
// directions of text and blocks, and the reference pages all derive from it.
import type { Words } from "../words";
import type { DeclarationControl, ParamControl } from "./controls";

/** A TypeScript type as a program would write it: `number`, `Button`, `(name: string) => void`. */
export type TypeText = string;

export interface Param {
  readonly name: string;
  readonly type: TypeText;
  readonly optional?: boolean;
  /** The TypeScript expression that a fresh block holds here: `100`, `"Hello!"`, `Button.A`. */
  readonly starter?: string;
  /** Gives a number a slider. It is a hint, and limits nothing. */
  readonly range?: readonly [min: number, max: number];
  /** Names a custom field that edits a literal here, such as `leds` or `colour`. */
  readonly editor?: string;
  /** What a literal here is edited with. Unlike `editor`, it is not stored with the block. */
  readonly control?: ParamControl;
  /** Set on a callback, whose body is the block's mouth and whose parameters can be dragged out. */
  readonly handler?: readonly Param[];
  readonly help?: Words;
  /** Set if its values are the members of an enum that each program declares for itself. */
  readonly openEnum?: OpenEnum;
}

/** An enum that has the members that a program's blocks name. The generator declares it. */
export interface OpenEnum {
  readonly name: string;
  /** Those that are offered from the start. */
  readonly members: readonly string[];
  /** A member's value is a hash of its name, a bit of its own, or the next free number from this. */
  readonly values: "hash" | "bit" | number;
}

/** Blocks that stand under one heading in a drawer. */
export interface Group {
  readonly name: Words;
  /** The commonest first. Each is a declaration's name, or the type of a block of the language's. */
  readonly blocks: readonly string[];
}

export interface Category {
  readonly id: string;
  readonly name: Words;
  readonly colour: string;
  /** Its drawer lies under the toolbox's "More". */
  readonly advanced?: boolean;
  /** In the drawer's order. A block that none of them names comes last. */
  readonly groups?: readonly Group[];
  /** The blocks that no group names come first, and have no heading. */
  readonly ungroupedFirst?: boolean;
  /** Of an extension's. Heavier ones come first, and those over 50 before the language's. */
  readonly weight?: number;
  /** One character, mostly of Font Awesome's. */
  readonly icon?: string;
  /** The id of the drawer that it is a part of. */
  readonly parent?: string;
}

export interface BlockWording {
  /** `{name}` stands for a parameter or a handler's parameter, `{this}` for a member's object. */
  readonly text: Words;
  readonly category: Category;
  /** `more` is folded away at the category's end; `hidden` only ever comes from text. */
  readonly listing?: "more" | "hidden";
  /** An event stands alone on the workspace, under a hat. */
  readonly event?: boolean;
  /** An event that waits for nothing, and so must not begin before "on start" has ended. */
  readonly afterStart?: boolean;
  /** If it is not its drawer's. */
  readonly colour?: string;
  /** How many arguments a fresh block has, which it can't give up. Else, all that its text names. */
  readonly usual?: number;
  /** Its plus adds the rest of those that its text names in one go. */
  readonly growsAtOnce?: boolean;
  /** The toolbox offers it inside a `set` of this variable. */
  readonly variable?: string;
  /** As a parameter's `starter`, for a member's object. */
  readonly object?: string;
}

/** Says that a call works on only some versions of a device. */
export interface Need {
  /** Their ids. */
  readonly versions: readonly string[];
  /** The same in words: "a micro:bit V2". */
  readonly board: Words;
  /** One sentence on what the other versions do. */
  readonly otherwise: Words;
  /** On the other versions the program crashes, or doesn't compile. */
  readonly isFatal?: boolean;
  /** Set if it depends on the arguments, which it gets as `listensTo` does. */
  readonly when?: (...args: never[]) => boolean;
  /** With `when`: the sentence for the help that says when. */
  readonly note?: Words;
}

interface Named {
  /** In full, as a program writes it, with a member after its class: `game.LedSprite.move`. */
  readonly name: string;
  /** One sentence. */
  readonly help: Words;
  /** A package's own small program for the block's help, from `@example` in its doc comment. */
  readonly example?: string;
  /** What its own block is edited with. */
  readonly control?: DeclarationControl;
  /** Kept for old programs: left out of completion and the reference. */
  readonly hidden?: boolean;
  /**
   * It counts as part of the expression round it, as `+` does: it takes no step, an error in it is
   * put down to that expression, and it holds on to no function that it is given.
   */
  readonly isOperator?: boolean;
  readonly needs?: Need;
  /** The real device lacks it, so naming it is an error with this text. Its block still loads. */
  readonly refusal?: Words;
}

/**
 * Carries a call out. A member gets its object before its arguments. One that can pause, or that
 * calls back into the program, is a generator function; that is how the compiler knows.
 */
export type Native<D> = (device: D, ...args: never[]) => unknown;

/** An event that has room for one handler. */
export interface EventKey {
  /** Two calls mean the same event if these are equal. */
  readonly event: readonly unknown[];
  /** Each part has a handler of its own. Those of the parts and one for the whole rule each other out. */
  readonly part?: string;
}

export interface Signature<D> {
  readonly typeParameters?: readonly string[];
  readonly params?: readonly Param[];
  /** `void` if absent. */
  readonly returns?: TypeText;
  readonly block?: BlockWording;
  /**
   * Set if a second handler takes the first one's place. The checker calls it with the arguments
   * that `run` gets; one whose value it can't know is an object that only equals itself.
   */
  readonly listensTo?: (...args: never[]) => EventKey;
  /** A package's way to say the same: the call whose `listensTo` holds here, or its own name. */
  readonly replacesHandlerOf?: string;
  /** Its purpose is to let handlers run, by waiting or by raising an event. */
  readonly givesTurn?: boolean;
  /**
   * C++ leaves the order of operands open, so the ways to and from it must know what a call does
   * besides giving its result: nothing, it `asks` the device and changes nothing, or it takes part
   * in the device's `chance`. Any other call with a result uses something up, such as a click.
   */
  readonly effect?: "none" | "asks" | "chance";
  /** It only names a value: `run` needs no device, so the checker may call it. */
  readonly isFixed?: boolean;
  /** Absent where a package holds the code. */
  readonly run?: Native<D>;
}

export interface FunctionDeclaration<D> extends Named, Signature<D> {
  /** A `function` whose prefix is a class is static. A `constructor` is named for its class. */
  readonly kind: "function" | "method" | "constructor";
}

export interface ValueDeclaration<D> extends Named {
  /** A `constant` stands alone or in a namespace; a `property` belongs to an object. */
  readonly kind: "constant" | "property";
  readonly type: TypeText;
  readonly block?: BlockWording;
  /** For a list that nothing can change. A loop over it is sure to end, which makes it cheaper. */
  readonly fixedLength?: number;
  readonly get?: Native<D>;
  readonly set?: Native<D>;
}

export interface ClassDeclaration extends Named {
  readonly kind: "class";
  readonly typeParameters?: readonly string[];
  readonly extends?: string;
  /** The runtime's class of its objects, for `instanceof` and for calls through `any`. */
  readonly instances?: abstract new (...args: never[]) => object;
  /** The type of `object[index]`, which calls the methods `get` and `set`. */
  readonly element?: TypeText;
  /** What a fresh block calls a variable of this class: `sprite`. */
  readonly variable?: string;
  /** The toolbox offers its objects inside this call, as its first argument, and not in a `set`. */
  readonly usedIn?: string;
}

export interface EnumMember {
  readonly name: string;
  readonly value: number;
  /** In a dropdown; the name, if absent. */
  readonly label?: Words;
  /** Rows of `#` and `.`, for a picker that shows pictures. */
  readonly picture?: readonly string[];
  /** Left out of the dropdown. */
  readonly hidden?: boolean;
  /** As for a declaration. */
  readonly refusal?: Words;
}

export interface EnumDeclaration extends Named {
  readonly kind: "enum";
  readonly members: readonly EnumMember[];
}

export interface AliasDeclaration extends Named {
  readonly kind: "alias";
  readonly type: TypeText;
}

export type Declaration<D = never> =
  | FunctionDeclaration<D>
  | ValueDeclaration<D>
  | ClassDeclaration
  | EnumDeclaration
  | AliasDeclaration;
