/** A name that every file system takes, and that can't lead out of its folder. */
export function safeFileName(name: string): string {
  const plain = name.replace(/[\p{Cc}<>:"/\\|?*]+/gu, "-").replace(/^[.\s]+|[.\s]+$/g, "");
  // Counted in characters, so that four bytes each still fit a name's 255.
  return [...plain].slice(0, 55).join("") || "project";
}
