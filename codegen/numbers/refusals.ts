// What has no C++ form, and what to do about it.
import type ts from "typescript";
import { words, type Words } from "../../runtime/words";

export class Refusal extends Error {
  constructor(
    readonly node: ts.Node,
    readonly words: Words,
  ) {
    super(words.en);
  }
}

export const reasons = {
  syntax: words(
    "This device runs C++, which can't do this. Try a simpler way.",
    "Dieses Gerät läuft mit C++, und das kann so etwas nicht. Versuche es einfacher.",
  ),
  type: words(
    "This device needs to know what is kept here. Give it a type such as number or boolean.",
    "Dieses Gerät muss wissen, was hier gespeichert wird. Gib einen Typ wie number oder boolean an.",
  ),
  types: words(
    "These two are different kinds of thing, and this device can't mix them.",
    "Das sind zwei verschiedene Arten von Dingen, und dieses Gerät kann sie nicht mischen.",
  ),
  sizes: words(
    "These hold numbers of different sizes. Give both the same type, such as uint8.",
    "Hier treffen Zahlen verschiedener Größe aufeinander. Gib beiden denselben Typ, etwa uint8.",
  ),
  lengths: words(
    "These lists must be the same length. A list on this device can't grow or shrink.",
    "Diese Listen müssen gleich lang sein. Auf diesem Gerät kann eine Liste nicht wachsen oder schrumpfen.",
  ),
  grows: words(
    "A list on this device can't grow or shrink. Start it with all its items, like [0, 0, 0].",
    "Auf diesem Gerät kann eine Liste nicht wachsen oder schrumpfen. Beginne mit allen Einträgen, etwa [0, 0, 0].",
  ),
  text: words(
    "A tile has no room for text. Use numbers; only console.log takes text.",
    "Auf einem Stein ist kein Platz für Text. Nimm Zahlen; nur console.log nimmt Text.",
  ),
  joinedText: words(
    "This device can join text only inside console.log.",
    "Dieses Gerät kann Text nur in console.log zusammensetzen.",
  ),
  printed: words(
    "This device can print only text, numbers, true and false.",
    "Dieses Gerät kann nur Text, Zahlen, wahr und falsch ausgeben.",
  ),
  formattedText: words(
    "Only a number can have a format. Leave this out.",
    "Nur eine Zahl kann ein Format haben. Lass das weg.",
  ),
  nul: words(
    "On this device a text ends at the character \\0, so it can be printed but not kept. Use another character.",
    "Auf diesem Gerät endet ein Text beim Zeichen \\0. Man kann es ausgeben, aber nicht speichern. Nimm ein anderes Zeichen.",
  ),
  captured: words(
    "This function can't use a variable from the code around it. Move the variable to the top.",
    "Diese Funktion kann keine Variable aus dem Code um sie herum benutzen. Lege die Variable ganz oben an.",
  ),
  otherCase: words(
    "This variable belongs to another case. Make it before the switch.",
    "Diese Variable gehört zu einem anderen Fall. Lege sie vor dem switch an.",
  ),
  nested: words(
    "On this device, this must stand by itself, not inside something else.",
    "Auf diesem Gerät muss das für sich stehen, nicht in etwas anderem.",
  ),
  useLet: words("Write let in place of var.", "Schreibe let statt var."),
  useCast: words(
    "“as” doesn't change a number. Write it like this: uint8(…).",
    "„as“ ändert keine Zahl. Schreibe es so: uint8(…).",
  ),
  firstValue: words("Give this a value to start with.", "Gib hier einen Anfangswert an."),
  number: words("This must be a number.", "Hier muss eine Zahl stehen."),
  condition: words("This must be true or false.", "Hier muss wahr oder falsch stehen."),
  compared: words(
    "This device can't compare these. Keep a number for each, and compare the numbers.",
    "Das kann dieses Gerät nicht vergleichen. Merke dir zu jedem eine Zahl und vergleiche die Zahlen.",
  ),
  enumValue: words("This must be a fixed whole number.", "Hier muss eine feste ganze Zahl stehen."),
  defaultValue: words(
    "A parameter can be left out only if it has a plain value, like count = 1.",
    "Ein Parameter darf nur fehlen, wenn er einen einfachen Wert hat, etwa anzahl = 1.",
  ),
  result: words(
    "This function must return a value however it ends.",
    "Diese Funktion muss immer einen Wert zurückgeben.",
  ),
  entryPoint: words(
    "The device calls this itself. Make it a function that takes nothing and returns nothing.",
    "Das ruft das Gerät selbst auf. Mache daraus eine Funktion, die nichts nimmt und nichts zurückgibt.",
  ),
  endless: words(
    "On this device a thing can't hold another of its own kind. Keep its place in a list instead.",
    "Auf diesem Gerät kann ein Ding kein zweites seiner Art enthalten. Merke dir stattdessen seinen Platz in einer Liste.",
  ),
  shared: words(
    "This device can't keep one thing in two places. Copy its parts, or keep its place in a list.",
    "Dieses Gerät kann ein Ding nicht an zwei Stellen aufheben. Kopiere seine Teile oder merke dir seinen Platz in einer Liste.",
  ),
  replaced: words(
    "Something else may still be using the old one. Change its parts one by one instead.",
    "Etwas anderes benutzt vielleicht noch das alte. Ändere stattdessen seine Teile einzeln.",
  ),
  returnedList: words(
    "A function on this device can't return a list. Give it a list to fill.",
    "Auf diesem Gerät kann eine Funktion keine Liste zurückgeben. Gib ihr eine Liste zum Füllen.",
  ),
};

export function refuse(node: ts.Node, reason: keyof typeof reasons): never {
  throw new Refusal(node, reasons[reason]);
}
