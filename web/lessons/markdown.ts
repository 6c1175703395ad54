// A lesson's Markdown as a piece of page. Anyone may have written it.
import DOMPurify from "dompurify";
import { Marked } from "marked";

const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (each) => `&#${each.charCodeAt(0)};`);

/** HTML is shown as the text that it is. */
const markdown = new Marked({
  renderer: { html: ({ text }): string => escaped(text) },
  // After a tag such as <code>, Marked takes text for HTML that needs no escaping.
  walkTokens: (token): void => {
    if (token.type === "text") token.escaped = false;
  },
});

const TAGS =
  "p br hr strong em del code pre blockquote ul ol li a img h1 h2 h3 h4 h5 h6 table thead tbody tr th td";

export function renderMarkdown(text: string): DocumentFragment {
  const fragment = DOMPurify.sanitize(markdown.parse(text, { async: false }), {
    ALLOWED_TAGS: TAGS.split(" "),
    ALLOWED_ATTR: ["href", "src", "alt", "class", "start"],
    ALLOWED_URI_REGEXP: /^(?:https?:|data:image\/)/i,
    ADD_URI_SAFE_ATTR: ["start"],
    RETURN_DOM_FRAGMENT: true,
  })!;
  // The fragment is inert until it is on the page, where a picture from elsewhere would be fetched.
  for (const image of fragment.querySelectorAll("img")) {
    if (!image.getAttribute("src")?.startsWith("data:image/")) image.replaceWith(image.alt);
  }
  for (const link of fragment.querySelectorAll("a")) {
    if (/^https?:/i.test(link.getAttribute("href") ?? "")) {
      Object.assign(link, { target: "_blank", rel: "noopener noreferrer" });
    } else link.replaceWith(...link.childNodes);
  }
  return fragment;
}
