import type { TemplateMap } from "@lit/localize";

/** The German for the page's `msg()` texts. A text without an entry is shown in English. */
export const templates: TemplateMap = {};
