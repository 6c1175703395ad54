// What Static TypeScript lacks, and what to write instead.
import { words } from "../../../runtime/words";

export const reasons = {
  useLet: words("Write let in place of var.", "Schreibe let statt var."),
  forIn: words(
    "“for … in” doesn't work on these devices. Write for (const key of Object.keys(…)).",
    "„for … in“ geht auf diesen Geräten nicht. Schreibe for (const key of Object.keys(…)).",
  ),
  forOf: words(
    "This loop needs one new variable, as in for (const item of list).",
    "Diese Schleife braucht genau eine neue Variable, etwa for (const eintrag of liste).",
  ),
  unknownList: words(
    "Say what kind of list this is, as in for (const item of list as number[]).",
    "Sag, was für eine Liste das ist, etwa for (const eintrag of liste as number[]).",
  ),
  taken: words(
    "The device already has something with this name. Choose another.",
    "Das Gerät hat schon etwas mit diesem Namen. Wähle einen anderen.",
  ),
  inOperator: words(
    "“in” doesn't work on these devices. Compare the part with undefined instead.",
    "„in“ geht auf diesen Geräten nicht. Vergleiche den Teil stattdessen mit undefined.",
  ),
  dots: words(
    "“...” doesn't work on these devices. Use a list, and concat or slice.",
    "„...“ geht auf diesen Geräten nicht. Nimm eine Liste und concat oder slice.",
  ),
  regularExpression: words(
    "These devices have no regular expressions. Try indexOf or split.",
    "Diese Geräte kennen keine regulären Ausdrücke. Versuche indexOf oder split.",
  ),
  asynchronous: words(
    "You don't need async, await or yield here: a pause already waits by itself.",
    "async, await und yield brauchst du hier nicht: Eine Pause wartet schon von selbst.",
  ),
  modules: words(
    "A program is one file, with no import or export. All of the device's calls are already there.",
    "Ein Programm ist eine Datei, ohne import und export. Alle Befehle des Geräts sind schon da.",
  ),
  nullish: words(
    "“?.” and “??” don't work on these devices. Use if or “||”.",
    "„?.“ und „??“ gehen auf diesen Geräten nicht. Nimm if oder „||“.",
  ),
  syntax: words(
    "These devices don't know this part of TypeScript. Try a simpler way.",
    "Diesen Teil von TypeScript kennen diese Geräte nicht. Versuche es einfacher.",
  ),
  objectMethod: words(
    "In { }, write a function like this: name: () => { … }.",
    "Schreibe eine Funktion in { } so: name: () => { … }.",
  ),
  takingApart: words(
    "A list or an object can't be taken apart here. Give each part its own let.",
    "Hier lässt sich eine Liste oder ein Objekt nicht zerlegen. Gib jedem Teil ein eigenes let.",
  ),
  gap: words(
    "This list has a gap. Take a comma out.",
    "Diese Liste hat eine Lücke. Nimm ein Komma weg.",
  ),
  throughFinally: words(
    "You can't jump out of a try that has a finally. Keep the result in a variable until after it.",
    "Aus einem try mit finally kann man nicht herausspringen. Merke dir das Ergebnis bis danach in einer Variable.",
  ),
  needsConstructor: words(
    "To give a field a first value, the class needs a constructor. Add constructor() {}.",
    "Damit ein Feld einen Anfangswert bekommt, braucht die Klasse einen Konstruktor. Ergänze constructor() {}.",
  ),
  baseConstructor: words(
    "The class that this one extends needs a constructor. Add constructor() {} to it.",
    "Die Klasse, die hier erweitert wird, braucht einen Konstruktor. Ergänze dort constructor() {}.",
  ),
  baseClass: words(
    "A class can extend only a class of your own, and an interface can't extend a class.",
    "Eine Klasse kann nur eine eigene Klasse erweitern, und ein Interface kann keine Klasse erweitern.",
  ),
  sharedName: words(
    "A class and an interface can't have the same name.",
    "Eine Klasse und ein Interface dürfen nicht gleich heißen.",
  ),
  fieldAgain: words(
    "The class that this one extends already has a part with this name.",
    "Die Klasse, die hier erweitert wird, hat schon einen Teil mit diesem Namen.",
  ),
  otherParameters: words(
    "This method needs as many parameters as the one that it replaces.",
    "Diese Methode braucht genauso viele Parameter wie die, die sie ersetzt.",
  ),
  needsGetter: words(
    "This set needs a get with the same name.",
    "Dieses set braucht ein get mit demselben Namen.",
  ),
  noCode: words(
    "This needs its code in { }. These devices have no overloads and no abstract methods.",
    "Hier fehlt der Code in { }. Diese Geräte kennen keine Überladungen und keine abstrakten Methoden.",
  ),
  notAValue: words(
    "This is only a name for a group of things. Put a dot and one of them after it.",
    "Das ist nur der Name für eine Gruppe von Dingen. Setze einen Punkt und eines davon dahinter.",
  ),
  notCalled: words(
    "Put ( ) after this to call it. To pass it on, wrap it: () => { … }.",
    "Setze ( ) dahinter, um es aufzurufen. Zum Weitergeben packe es ein: () => { … }.",
  ),
  notAClass: words("This must be the name of a class.", "Hier muss der Name einer Klasse stehen."),
  enumValue: words("This must be a fixed whole number.", "Hier muss eine feste ganze Zahl stehen."),
  sizedLocal: words(
    "Only a variable at the top level can have a size such as uint8. Write number here.",
    "Nur eine Variable ganz oben kann eine Größe wie uint8 haben. Schreibe hier number.",
  ),
  defaultValue: words(
    "Give all the values here. One can be left out only if it stands for a plain number from 0 up, true, false or null.",
    "Gib hier alle Werte an. Einer darf nur fehlen, wenn er für eine einfache Zahl ab 0, true, false oder null steht.",
  ),
  nothingToKeep: words(
    "This gives nothing back, so there is nothing to keep in a variable.",
    "Das gibt nichts zurück, also gibt es nichts, was in die Variable käme.",
  ),
  deleted: words(
    "delete works only on a part of an object made with { }. For a list, use removeAt.",
    "delete geht nur bei einem Teil eines Objekts aus { }. Nimm für eine Liste removeAt.",
  ),
  thisOutside: words("“this” works only inside a class.", "„this“ geht nur in einer Klasse."),
  tooEarly: words(
    "This uses a variable that is made further down. Move the variable up.",
    "Das benutzt eine Variable, die erst weiter unten angelegt wird. Schiebe die Variable nach oben.",
  ),
  classCaptures: words(
    "A class can't use a variable of the function around it. Pass it to the constructor.",
    "Eine Klasse kann keine Variable der Funktion um sie herum benutzen. Gib sie dem Konstruktor mit.",
  ),
  ownName: words(
    "This function can't use its own name. Make it with function name() { … } on a line of its own.",
    "Diese Funktion kann ihren eigenen Namen nicht benutzen. Lege sie mit function name() { … } in einer eigenen Zeile an.",
  ),
  index: words(
    "The place in a list must be a number.",
    "Die Stelle in einer Liste muss eine Zahl sein.",
  ),
  tag: words(
    "Only the device's own words can stand before ` `, and with no ${ } inside.",
    "Vor ` ` dürfen nur Wörter des Geräts stehen, und ohne ${ } darin.",
  ),
  picture: words(
    "Write the picture right here, with # for on and . for off, and all rows equally long.",
    "Schreibe das Bild direkt hierher, mit # für an und . für aus, und alle Zeilen gleich lang.",
  ),
  setLength: words(
    "The board can't set a list's length. To shorten it, write list.splice(2, list.length); to empty it, list = [].",
    "Das Board kann die Länge einer Liste nicht setzen. Zum Kürzen schreibe liste.splice(2, liste.length), zum Leeren liste = [].",
  ),
  ownVariable: words(
    "On the board this variable is still empty inside its own first value. Make it first, then set it: let again: () => void; again = () => { … }.",
    "Auf dem Board ist diese Variable in ihrem eigenen Anfangswert noch leer. Lege sie erst an und setze sie dann: let nochmal: () => void; nochmal = () => { … }.",
  ),
  innerFunction: words(
    "This function uses variables from around it, so on the board no function inside can call it, not even itself. Move it to the top level and pass it those values.",
    "Diese Funktion benutzt Variablen aus ihrer Umgebung. Darum kann auf dem Board keine innere Funktion sie aufrufen, auch nicht sie selbst. Schiebe sie ganz nach außen und gib ihr die Werte mit.",
  ),
  functionInIndex: words(
    "For the board, work this place out first and keep it in a variable: const place = …; list[place] += 1.",
    "Rechne diese Stelle für das Board zuerst aus und merke sie dir: const stelle = …; liste[stelle] += 1.",
  ),
  functionInField: words(
    "On the board, a field of a class that another extends can't start as a function. Set it in the constructor: this.name = () => { … }.",
    "Auf dem Board kann ein Feld einer Klasse, die erweitert wird, nicht als Funktion anfangen. Setze es im Konstruktor: this.name = () => { … }.",
  ),
  severalKinds: words(
    "The board must know just what kind of value this is. Say so first, as in (value as number[]) or (value as string).",
    "Das Board muss genau wissen, was für ein Wert das ist. Sag es ihm zuerst, etwa mit (wert as number[]) oder (wert as string).",
  ),
  tupleItem: words(
    "The board can't pick an item of a type like [number, string]. Write (pair as any[])[0], or use a plain list.",
    "Aus einem Typ wie [number, string] kann das Board keinen Eintrag holen. Schreibe (paar as any[])[0] oder nimm eine einfache Liste.",
  ),
  indexOfAny: words(
    "The board must know that this place is a number. Write list[place as number].",
    "Das Board muss wissen, dass diese Stelle eine Zahl ist. Schreibe liste[stelle as number].",
  ),
  stepOfAny: words(
    "The board must know that this is a number before ++ or -- can follow it. Write += 1 or -= 1.",
    "Das Board muss wissen, dass das eine Zahl ist, bevor ++ oder -- dahinter stehen darf. Schreibe += 1 oder -= 1.",
  ),
  wideCharacter: words(
    "The board can't keep a character of this text, and shows or sends another in its place. Use plain letters, digits and signs.",
    "Das Board kann ein Zeichen dieses Texts nicht speichern und zeigt oder sendet dafür ein anderes. Nimm einfache Buchstaben, Ziffern und Zeichen.",
  ),
  thrownIsLost: words(
    "The board may lose this value while the finally runs. Keep it in a variable first, and throw that.",
    "Das Board kann diesen Wert verlieren, während finally läuft. Merke ihn dir zuerst in einer Variable und wirf diese.",
  ),
  includesNumber: words(
    "On the board, includes gives 1 or 0 here, not true or false. Write indexOf(…) >= 0 in its place.",
    "Auf dem Board liefert includes hier 1 oder 0 statt true oder false. Schreibe stattdessen indexOf(…) >= 0.",
  ),
};

export type Reason = keyof typeof reasons;
