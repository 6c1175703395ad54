// The extensions that are offered by name: the built-in ones, and the well-known ones on GitHub.
import { html, type TemplateResult } from "lit";
import type { ExtensionFinder } from "../../blocks/base/context";
import type { ExtensionWish } from "../../blocks/base/extension-wish";
import { addressOf, isSameExtension } from "../../codegen/packages/address";
import { wellKnown } from "../../runtime/environment/well-known";
import type { DeviceKind } from "../../runtime/kernel/device-kind";
import { libraryEntry, libraryIndex } from "../../runtime/library";
import { wordsAs, type Words } from "../../runtime/words";
import { say } from "../../speech/reader";
import { inEnglish } from "../../speech/speaker";
import type { Project } from "../../src/project/project";
import { picture, type Drawing } from "./pictures";

export interface Offer {
  readonly key: string;
  readonly title: Words;
  readonly summary: Words;
  readonly picture: TemplateResult;
  /** With commas between. */
  readonly searchWords?: Words;
  /** What a program calls it. */
  readonly names: readonly string[];
  /** `owner/name` on GitHub. Absent for one that is built in. */
  readonly repository?: string;
}

const LOOKS: Readonly<Partial<Record<string, readonly [Drawing, string]>>> = {
  maqueen: ["car", "#1c7ed6"],
  cutebot: ["car", "#12a5a5"],
  MaqueenPlus: ["car", "#5f3dc4"],
  "pxt-cutebotpro": ["car", "#e8590c"],
  BitBot: ["buggy", "#d6336c"],
  "pxt-kitronik-move-motor": ["car", "#2f9e44"],
  "pxt-kitronik-servo-lite": ["buggy", "#2f9e44"],
  RingbitCar: ["buggy", "#f08c00"],
  "pxt-kitronik-motor-driver": ["motors", "#2f9e44"],
  robotbit: ["motors", "#d6336c"],
  SSD1306_OLED: ["screen", "#1c63b8"],
  microturtle: ["turtle", "#2b8a3e"],
  states: ["stages", "#7048e8"],
  Grove: ["sensors", "#1c7ed6"],
  "Environment-and-Science-IoT": ["sensors", "#2b8a3e"],
  "tinkercademy-tinker-kit": ["sensors", "#c2255c"],
  "smarthome-kit": ["house", "#e8590c"],
};

const ROBOT = wordsAs("search", "robot, car, drive, motor, wheel");
const SEARCH_WORDS: Readonly<Partial<Record<Drawing, Words>>> = {
  car: ROBOT,
  buggy: ROBOT,
  motors: ROBOT,
  screen: wordsAs("search", "screen, display"),
  sensors: wordsAs("search", "sensor, kit"),
};

/** The toolbox's search has room for no more, and shorter words fit too many. */
const FOUND = { most: 3, leastLetters: 3 } as const;

export const plainPicture: TemplateResult = picture("blocks", "#5b3fd6");

const builtIn: readonly Offer[] = libraryIndex.flatMap(({ key, names, card }) =>
  card ? { ...card, key, names, picture: html`<img src=${card.picture} alt="" />` } : [],
);

const onGitHub: readonly Offer[] = wellKnown
  .filter(({ key, builtIn }) => !libraryEntry(builtIn ?? key))
  .map(({ key, name, about, namespaces, repository }) => {
    const look = LOOKS[key];
    return {
      key,
      title: name,
      summary: about,
      picture: look ? picture(...look) : plainPicture,
      searchWords: look && SEARCH_WORDS[look[0]],
      names: namespaces,
      repository,
    };
  });

/** All of them are written for MakeCode's boards, which are the devices that have pins. */
export function offersFor({ terminals }: DeviceKind): readonly Offer[] {
  return terminals ? [...builtIn, ...onGitHub] : [];
}

/** The one that a project has under this key. */
export function offerUnder(key: string, { packages = {} }: Project): Offer | undefined {
  if (!Object.hasOwn(packages, key)) return [...builtIn, ...onGitHub].find((it) => it.key === key);
  const address = addressOf(packages[key].from);
  return onGitHub.find((it) => isSameExtension(addressOf(`github:${it.repository}`), address));
}

export function wishFor({ key, repository }: Offer): ExtensionWish {
  const note = repository && { [key]: { files: {}, from: `github:${repository}` } };
  return { keys: [key], ...(note && { packages: note }) };
}

function wordsIn(text: string): string[] {
  const plain = text
    .normalize("NFD")
    .replace(/\p{M}|:/gu, "")
    .toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Whether each typed word begins one of these, in the reader's language or in English. */
function fits(query: string, texts: readonly (Words | string | undefined)[]): boolean {
  const known = texts
    .flatMap((text) => (typeof text === "object" ? [say(text), inEnglish(text)] : (text ?? [])))
    .flatMap(wordsIn);
  return wordsIn(query).every((typed) => known.some((word) => word.startsWith(typed)));
}

export function isAbout(query: string, offer: Offer): boolean {
  const { key, title, summary, searchWords, names, repository } = offer;
  return fits(query, [key, title, summary, searchWords, repository, ...names]);
}

export const findExtensions: ExtensionFinder = (query, { kind, packages }) => {
  if (wordsIn(query).join("").length < FOUND.leastLetters) return [];
  return offersFor(kind)
    .filter((offer) => !packages.some(({ key }) => key === offer.key))
    .filter(({ key, title, searchWords }) => fits(query, [key, title, searchWords]))
    .slice(0, FOUND.most)
    .map((offer) => ({ title: say(offer.title), wish: wishFor(offer) }));
};
