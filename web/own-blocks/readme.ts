import type { Package } from "../../runtime/api/package";
import { say } from "../../speech/reader";

/** Lists a package's blocks, in the reader's language. */
export function readmeOf(key: string, read: Package | undefined): string {
  const name = read?.categories.at(0)?.name;
  const blocks = (read?.api ?? []).flatMap((each) => {
    if (!("block" in each) || !each.block) return [];
    const help = say(each.help);
    return `- \`${each.name}\`${help === each.name ? "" : `: ${help}`}`;
  });
  const parts = [
    `# ${name ? say(name) : key}`,
    blocks.join("\n"),
    say(
      "To use these blocks in Glowbench, choose this folder or its zip under “Extensions”. For MakeCode, put its files into a GitHub repository, and give that address under “Extensions” there.",
    ),
  ];
  return `${parts.filter((part) => part !== "").join("\n\n")}\n`;
}
