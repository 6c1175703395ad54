// Names for new projects, so that a child tells hers apart without having to think of one first.
import { wordsAs, type Words } from "../../runtime/words";
import { say } from "../../speech/reader";
import { allProjects } from "../storage/library";

const NAMES: readonly Words[] = [
  wordsAs("a new project's name", "Brave Otter"),
  wordsAs("a new project's name", "Cosmic Cat"),
  wordsAs("a new project's name", "Dancing Robot"),
  wordsAs("a new project's name", "Flying Carrot"),
  wordsAs("a new project's name", "Giggling Ghost"),
  wordsAs("a new project's name", "Golden Gecko"),
  wordsAs("a new project's name", "Jumping Jelly"),
  wordsAs("a new project's name", "Lucky Llama"),
  wordsAs("a new project's name", "Magic Mole"),
  wordsAs("a new project's name", "Neon Penguin"),
  wordsAs("a new project's name", "Purple Comet"),
  wordsAs("a new project's name", "Racing Snail"),
  wordsAs("a new project's name", "Rainbow Rocket"),
  wordsAs("a new project's name", "Secret Squid"),
  wordsAs("a new project's name", "Singing Shark"),
  wordsAs("a new project's name", "Sleepy Dragon"),
  wordsAs("a new project's name", "Sparkling Fox"),
  wordsAs("a new project's name", "Turbo Turtle"),
  wordsAs("a new project's name", "Whistling Whale"),
  wordsAs("a new project's name", "Wild Waffle"),
];

/** Once all are taken, they come round again with a number. */
export function nameBeside(taken: ReadonlySet<string>): string {
  for (let round = 1; ; round++) {
    const names = NAMES.map((name) => (round > 1 ? `${say(name)} ${round}` : say(name)));
    const free = names.filter((name) => !taken.has(name));
    if (free.length > 0) return free[Math.floor(Math.random() * free.length)];
  }
}

/** One that none of "my projects" has. */
export async function freshName(): Promise<string> {
  // Where storage is forbidden, nothing was saved.
  const saved = await allProjects().catch(() => []);
  return nameBeside(new Set(saved.map(({ project }) => project.name)));
}
