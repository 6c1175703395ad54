export const RADIO_KINDS: readonly string[] = ["microbit", "calliope"];
