// A GitHub address, in the forms in which people paste one.
import { addressOf, repositoryOf, type Address } from "../../codegen/packages/address";

/** As a project records it. */
export function addressText(address: Address): string {
  return `github:${repositoryOf(address)}${address.ref ? `#${address.ref}` : ""}`;
}

function addressFrom(steps: readonly string[], ref?: string): Address | undefined {
  const [owner, name = "", ...below] = steps;
  const folder = /\.(json|ts|md)$/i.test(below.at(-1) ?? "") ? below.slice(0, -1) : below;
  const path = [owner, name.replace(/\.git$/i, ""), ...folder].join("/");
  return addressOf(`github:${path}${ref ? `#${ref}` : ""}`);
}

/** On GitHub's pages `#readme` is a heading, so only what looks like a version is taken as one. */
function onGitHub([owner, name, page, ...rest]: string[], hash: string): Address | undefined {
  if (page === "tree" || page === "blob")
    return addressFrom([owner, name, ...rest.slice(1)], rest[0]);
  if (page === "commit") return addressFrom([owner, name], rest[0]);
  if (page === "releases" && rest[0] === "tag") return addressFrom([owner, name], rest[1]);
  if (page === "archive") return addressFrom([owner, name], rest.at(-1)?.replace(/\.zip$/, ""));
  return addressFrom([owner, name], /^v?\d+\.\d+\.\d+/.test(hash) ? hash : undefined);
}

/** Absent for words, and for an address on any other host. */
export function typedAddress(typed: string): Address | undefined {
  const text = typed.trim().replace(/^git@github\.com:/i, "github.com/");
  if (/^github:/i.test(text)) return addressOf(text);
  const [, scheme, path, hash = ""] =
    /^(https?:\/\/)?([^\s?#]+)(?:\?[^\s#]*)?(?:#(\S*))?$/i.exec(text) ?? [];
  const [first, ...steps] = path?.split("/").filter((step) => step !== "") ?? [];
  if (steps.length === 0) return undefined;
  if (!scheme && !first.includes(".")) return addressFrom([first, ...steps], hash);
  const host = first.toLowerCase().replace(/^www\./, "");
  if (host === "github.com") return onGitHub(steps, hash);
  if (host === "raw.githubusercontent.com") {
    const [owner, name, ...rest] = steps;
    const [ref, ...below] = rest[0] === "refs" ? rest.slice(2) : rest;
    return addressFrom([owner, name, ...below], ref);
  }
  if (host.endsWith(".github.io")) return addressFrom([host.split(".")[0], steps[0]]);
  // MakeCode's page about an extension.
  const isAbout = /^makecode\.(microbit\.org|calliope\.cc)$/.test(host) && steps[0] === "pkg";
  return isAbout ? addressFrom(steps.slice(1, 3)) : undefined;
}
