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
const CREATE = words(
  "Makes a sprite: one LED that can move about.",
  "Erzeugt eine Figur: eine LED, die sich bewegen kann.",
);

const labels: Readonly<Record<SpriteProperty, Words>> = {
  x: words("x", "x"),
  y: words("y", "y"),
  direction: words("direction", "Richtung"),
  brightness: words("brightness", "Helligkeit"),
  blink: words("blink time", "Blinkzeit"),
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
  const { en, de } = labels[name];
  const params = [number("value")];
  return [
    method(`game.LedSprite.${name}`, {
      help: words(`The sprite's ${en}.`, `${de} der Figur.`),
      returns: "number",
      run: (_, sprite: Sprite) => sprite[name],
    }),
    change(
      `set${capital(name)}`,
      { help: words(`Sets the sprite's ${en}.`, `Setzt ${de} der Figur.`), params },
      (sprite, value) => set(sprite, name, value),
    ),
    change(
      `change${capital(name)}By`,
      { help: words(`Changes the sprite's ${en}.`, `Ändert ${de} der Figur.`), params },
      (sprite, value) => add(sprite, name, value),
    ),
  ];
}

export const spriteApi: BoardApi = [
  classType("game.LedSprite", {
    help: words("One LED that a game moves about.", "Eine LED, die ein Spiel umherbewegt."),
    instances: Sprite,
    variable: "sprite",
  }),
  construct("game.LedSprite", { help: CREATE, params: place, run: create }),
  enumeration("Direction", words("A way to turn.", "Eine Drehrichtung."), [
    member("Right", RIGHT, "right", "rechts"),
    member("Left", 1, "left", "links"),
  ]),
  enumeration(
    "LedSpriteProperty",
    words("Something that a sprite has.", "Eine Eigenschaft einer Figur."),
    spriteProperties.map((name, value) => ({ name: capital(name), value, label: labels[name] })),
  ),
  fn("game.createSprite", {
    help: CREATE,
    params: place,
    returns: "game.LedSprite",
    block: block("new sprite at x {x} y {y}", "neue Figur bei x {x} y {y}"),
    run: create,
  }),
  change(
    "move",
    {
      help: words("Moves the sprite the way it faces.", "Bewegt die Figur in ihre Richtung."),
      params: [num("leds", 1)],
      block: block("move {this} by {leds}", "bewege {this} um {leds}"),
    },
    (sprite, leds) => sprite.move(leds),
  ),
  change(
    "turn",
    {
      help: words(
        "Turns the sprite, in steps of 45 degrees.",
        "Dreht die Figur, in Schritten von 45 Grad.",
      ),
      params: [param("direction", "Direction"), num("degrees", 45)],
      block: block(
        "turn {this} {direction} by {degrees} °",
        "drehe {this} nach {direction} um {degrees} °",
      ),
    },
    (sprite, direction, degrees) =>
      add(sprite, "direction", direction === RIGHT ? degrees : -degrees),
  ),
  change(
    "ifOnEdgeBounce",
    {
      help: words(
        "Turns the sprite round if it faces the edge.",
        "Dreht die Figur um, wenn sie vor dem Rand steht.",
      ),
      block: block("bounce {this} off the edge", "lass {this} vom Rand abprallen"),
    },
    (sprite) => sprite.bounce(),
  ),
  change(
    "set",
    {
      help: words("Sets something about the sprite.", "Setzt eine Eigenschaft der Figur."),
      params: [property, num("value")],
      block: block(
        "set {property} of {this} to {value}",
        "setze {property} von {this} auf {value}",
      ),
    },
    (sprite, which, value) => set(sprite, spriteProperties[which], value),
  ),
  change(
    "change",
    {
      help: words("Changes something about the sprite.", "Ändert eine Eigenschaft der Figur."),
      params: [property, num("value", 1)],
      block: block(
        "change {property} of {this} by {value}",
        "ändere {property} von {this} um {value}",
      ),
    },
    (sprite, which, value) => add(sprite, spriteProperties[which], value),
  ),
  method("game.LedSprite.get", {
    help: words("Something about the sprite.", "Eine Eigenschaft der Figur."),
    params: [property],
    returns: "number",
    block: block("{property} of {this}", "{property} von {this}"),
    run: (_, sprite: Sprite, which: number) =>
      which in spriteProperties ? sprite[spriteProperties[which]] : 0,
  }),
  method("game.LedSprite.isTouching", {
    help: words(
      "Whether two sprites are on the same LED.",
      "Ob zwei Figuren auf derselben LED stehen.",
    ),
    params: [param("other", "game.LedSprite")],
    returns: "boolean",
    block: block("{this} touches {other}", "{this} berührt {other}"),
    run: (_, sprite: Sprite, other: Sprite | undefined) => {
      if (!other && !sprite.deleted) throw nothingHere();
      return !!other && sprite.isTouching(other);
    },
  }),
  method("game.LedSprite.isTouchingEdge", {
    help: words(
      "Whether the sprite is at the display's edge.",
      "Ob die Figur am Rand der Anzeige steht.",
    ),
    returns: "boolean",
    block: block("{this} touches the edge", "{this} berührt den Rand"),
    run: (_, sprite: Sprite) => sprite.isTouchingEdge(),
  }),
  method("game.LedSprite.delete", {
    help: words("Takes the sprite out of the game.", "Nimmt die Figur aus dem Spiel."),
    block: block("remove {this}", "entferne {this}"),
    *run(board: Board, sprite: Sprite): Task {
      yield* board.game.deleteSprite(sprite);
    },
  }),
  method("game.LedSprite.isDeleted", {
    help: words("Whether the sprite has been removed.", "Ob die Figur entfernt wurde."),
    returns: "boolean",
    block: block("{this} is removed", "{this} ist entfernt", MORE),
    run: (_, sprite: Sprite) => sprite.deleted,
  }),
  change(
    "goTo",
    { help: words("Puts the sprite on an LED.", "Setzt die Figur auf eine LED."), params: place },
    (sprite, x, y) => sprite.goTo(x, y),
  ),
  change(
    "turnRight",
    {
      help: words("Turns the sprite to the right.", "Dreht die Figur nach rechts."),
      params: [num("degrees", 45)],
    },
    (sprite, degrees) => add(sprite, "direction", degrees),
  ),
  change(
    "turnLeft",
    {
      help: words("Turns the sprite to the left.", "Dreht die Figur nach links."),
      params: [num("degrees", 45)],
    },
    (sprite, degrees) => add(sprite, "direction", -degrees),
  ),
  change("on", { help: words("Makes the sprite bright.", "Macht die Figur hell.") }, (sprite) =>
    sprite.set("brightness", FULL),
  ),
  change("off", { help: words("Makes the sprite dark.", "Macht die Figur dunkel.") }, (sprite) =>
    sprite.set("brightness", 0),
  ),
  ...spriteProperties.flatMap(methodsFor),
  method("game.LedSprite._plot", {
    help: words("Draws the sprite into the next picture.", "Zeichnet die Figur ins nächste Bild."),
    hidden: true,
    params: [number("now")],
    run: (board, sprite: Sprite, now: number) => board.game.drawSprite(sprite, now),
  }),
  fn("game.invalidSprite", {
    help: words("No sprite at all.", "Gar keine Figur."),
    hidden: true,
    returns: "game.LedSprite",
    run: () => null,
  }),
];
