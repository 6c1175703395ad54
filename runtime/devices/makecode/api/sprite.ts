import { FULL_CIRCLE, type Dial, type Shown } from "../../../api/controls";
import type { Param } from "../../../api/declaration";
import { blocksIn, classType, enumeration, member, num, param } from "../../../api/declare";
import type { Task } from "../../../kernel/task";
import { nothingHere } from "../../../language/members";
import { words, type Words } from "../../../words";
import type { Board } from "../board";
import { Sprite, spriteProperties, type SpriteProperty } from "../game/sprite";
import { FULL } from "../image";
import { game } from "./categories";
import { construct, fn, method, MORE, number, type BoardApi, type BoardCall } from "./common";

const block = blocksIn(game);
const place = [num("x", 2, [0, 4]), num("y", 2, [0, 4])];
const property = param("property", "LedSpriteProperty");

const RIGHT = 0;
const CREATE = words("Makes a sprite: one LED that can move about.");

const TO_THE_RIGHT: Dial = { ...FULL_CIRCLE, max: 315, step: 45 };
const TO_THE_LEFT: Dial = { ...TO_THE_RIGHT, unit: -1 };
const HEADING: Dial = { ...TO_THE_RIGHT, min: -135, max: 180 };

function withDial(angle: Param, dial: Dial | ((args: Shown) => Dial | undefined)): Param {
  return { ...angle, control: { kind: "dial", dial } };
}

/** For a call whose first argument is a property. */
function forDirection(value: Param, dial: Dial): Param {
  const direction = spriteProperties.indexOf("direction");
  return withDial(value, ([which]) => (which === direction ? dial : undefined));
}

const labels: Readonly<Record<SpriteProperty, Words>> = {
  x: words("x"),
  y: words("y"),
  direction: words("direction"),
  brightness: words("brightness"),
  blink: words("blink time"),
};

const capital = (name: string): string => name[0].toUpperCase() + name.slice(1);

function* create(board: Board, x: number, y: number): Task<Sprite> {
  return yield* board.game.createSprite(x, y);
}

/** A method after which the sprites are drawn anew, unless `apply` gives false. */
function change(
  name: string,
  details: Pick<BoardCall, "help" | "params" | "block">,
  apply: (sprite: Sprite, a: number, b: number) => boolean | void,
): BoardCall {
  return method(`game.LedSprite.${name}`, {
    ...details,
    *run(board: Board, sprite: Sprite, a: number, b: number): Task {
      if (apply(sprite, a, b) !== false) yield* board.game.redraw();
    },
  });
}

/** Gives whether that shows at once. */
function set(sprite: Sprite, name: SpriteProperty | undefined, value: number): boolean {
  if (name) sprite.set(name, value);
  return name !== undefined && name !== "blink";
}

function add(sprite: Sprite, name: SpriteProperty | undefined, amount: number): boolean {
  return name !== undefined && set(sprite, name, (sprite[name] ?? NaN) + amount);
}

function methodsFor(name: SpriteProperty): BoardCall[] {
  const property = labels[name];
  const paramsWith = (dial: Dial): Param[] => [
    name === "direction" ? withDial(number("value"), dial) : number("value"),
  ];
  return [
    method(`game.LedSprite.${name}`, {
      help: words("The sprite's {property}.", { property }),
      returns: "number",
      run: (_, sprite: Sprite) => sprite[name],
    }),
    change(
      `set${capital(name)}`,
      { help: words("Sets the sprite's {property}.", { property }), params: paramsWith(HEADING) },
      (sprite, value) => set(sprite, name, value),
    ),
    change(
      `change${capital(name)}By`,
      {
        help: words("Changes the sprite's {property}.", { property }),
        params: paramsWith(TO_THE_RIGHT),
      },
      (sprite, value) => add(sprite, name, value),
    ),
  ];
}

export const spriteApi: BoardApi = [
  classType("game.LedSprite", {
    help: words("One LED that a game moves about."),
    instances: Sprite,
    variable: "sprite",
  }),
  construct("game.LedSprite", { help: CREATE, params: place, run: create }),
  enumeration("Direction", words("A way to turn."), [
    member("Right", RIGHT, words("right")),
    member("Left", 1, words("left")),
  ]),
  enumeration(
    "LedSpriteProperty",
    words("Something that a sprite has."),
    spriteProperties.map((name, value) => ({ name: capital(name), value, label: labels[name] })),
  ),
  fn("game.createSprite", {
    help: CREATE,
    params: place,
    returns: "game.LedSprite",
    block: block(words("new sprite at x {x} y {y}")),
    run: create,
  }),
  change(
    "move",
    {
      help: words("Moves the sprite the way it faces."),
      params: [num("leds", 1)],
      block: block(words("move {this} by {leds}")),
    },
    (sprite, leds) => sprite.move(leds),
  ),
  change(
    "turn",
    {
      help: words("Turns the sprite, in steps of 45 degrees."),
      params: [
        param("direction", "Direction"),
        withDial(num("degrees", 45), ([way]) => (way === RIGHT ? TO_THE_RIGHT : TO_THE_LEFT)),
      ],
      block: block(words("turn {this} {direction} by {degrees} °")),
    },
    (sprite, direction, degrees) =>
      add(sprite, "direction", direction === RIGHT ? degrees : -degrees),
  ),
  change(
    "ifOnEdgeBounce",
    {
      help: words("Turns the sprite round if it faces the edge."),
      block: block(words("bounce {this} off the edge")),
    },
    (sprite) => sprite.bounce(),
  ),
  change(
    "set",
    {
      help: words("Sets something about the sprite."),
      params: [property, forDirection(num("value"), HEADING)],
      block: block(words("set {property} of {this} to {value}")),
    },
    (sprite, which, value) => set(sprite, spriteProperties[which], value),
  ),
  change(
    "change",
    {
      help: words("Changes something about the sprite."),
      params: [property, forDirection(num("value", 1), TO_THE_RIGHT)],
      block: block(words("change {property} of {this} by {value}")),
    },
    (sprite, which, value) => add(sprite, spriteProperties[which], value),
  ),
  method("game.LedSprite.get", {
    help: words("Something about the sprite."),
    params: [property],
    returns: "number",
    block: block(words("{property} of {this}")),
    run: (_, sprite: Sprite, which: number) =>
      which in spriteProperties ? sprite[spriteProperties[which]] : 0,
  }),
  method("game.LedSprite.isTouching", {
    help: words("Whether two sprites are on the same LED."),
    params: [param("other", "game.LedSprite")],
    returns: "boolean",
    block: block(words("{this} touches {other}")),
    run: (_, sprite: Sprite, other: Sprite | undefined) => {
      if (!other && !sprite.deleted) throw nothingHere();
      return !!other && sprite.isTouching(other);
    },
  }),
  method("game.LedSprite.isTouchingEdge", {
    help: words("Whether the sprite is at the display's edge."),
    returns: "boolean",
    block: block(words("{this} touches the edge")),
    run: (_, sprite: Sprite) => sprite.isTouchingEdge(),
  }),
  method("game.LedSprite.delete", {
    help: words("Takes the sprite out of the game."),
    block: block(words("remove {this}")),
    *run(board: Board, sprite: Sprite): Task {
      yield* board.game.deleteSprite(sprite);
    },
  }),
  method("game.LedSprite.isDeleted", {
    help: words("Whether the sprite has been removed."),
    returns: "boolean",
    block: block(words("{this} is removed"), MORE),
    run: (_, sprite: Sprite) => sprite.deleted,
  }),
  change("goTo", { help: words("Puts the sprite on an LED."), params: place }, (sprite, x, y) =>
    sprite.goTo(x, y),
  ),
  change(
    "turnRight",
    {
      help: words("Turns the sprite to the right."),
      params: [withDial(num("degrees", 45), TO_THE_RIGHT)],
    },
    (sprite, degrees) => add(sprite, "direction", degrees),
  ),
  change(
    "turnLeft",
    {
      help: words("Turns the sprite to the left."),
      params: [withDial(num("degrees", 45), TO_THE_LEFT)],
    },
    (sprite, degrees) => add(sprite, "direction", -degrees),
  ),
  change("on", { help: words("Makes the sprite bright.") }, (sprite) =>
    sprite.set("brightness", FULL),
  ),
  change("off", { help: words("Makes the sprite dark.") }, (sprite) => sprite.set("brightness", 0)),
  ...spriteProperties.flatMap(methodsFor),
  method("game.LedSprite._plot", {
    help: words("Draws the sprite into the next picture."),
    hidden: true,
    params: [number("now")],
    run: (board, sprite: Sprite, now: number) => board.game.drawSprite(sprite, now),
  }),
  fn("game.invalidSprite", {
    help: words("No sprite at all."),
    hidden: true,
    returns: "game.LedSprite",
    run: () => null,
  }),
];
