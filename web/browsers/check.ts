// Tells a browser that is too old so. It is a script of its own, built as ES5, because such a
// browser may not even parse the page's. It must call nothing newer either.
import type { Notice } from "./notice";

/** For each engine, the last thing that it gained of those that the page needs. */
function isNewEnough(): boolean {
  return (
    "adoptedStyleSheets" in document &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)")
  );
}

/** From the build, by language. */
declare const NOTICES: Readonly<Record<string, Notice>>;

function add(parent: HTMLElement, tag: string, style: string, text: string = ""): HTMLElement {
  const element = parent.appendChild(document.createElement(tag));
  element.style.cssText = style;
  element.textContent = text;
  return element;
}

function showNotice(): void {
  const notice = add(
    document.body,
    "div",
    "position:fixed;z-index:2000;top:0;right:0;bottom:0;left:0;overflow:auto;padding:8vh 10%;" +
      "background:#1b1f3b;color:#fff;font:18px/1.4 sans-serif",
  );
  notice.setAttribute("role", "alert");
  const own = [navigator.language, navigator.language.split("-")[0], "en"].filter(
    (tag) => tag in NOTICES,
  )[0];
  // English too, for whoever is asked to help.
  const order = own === "en" ? [own] : [own, "en"];
  for (const language of order) {
    const part = add(notice, "div", "max-width:40em;margin-bottom:2em");
    part.lang = language;
    part.dir = "auto";
    add(part, "h2", "font-size:1.5em;margin:0", NOTICES[language].title);
    add(part, "p", "", NOTICES[language].advice);
  }
  // The page starts behind the notice if it can, so that saved projects can still be fetched.
  const goOn = add(notice, "button", "font:inherit;padding:0.5em 1em", NOTICES[own].goOn);
  const outcome = add(notice, "p", "");
  goOn.onclick = (): void => {
    if (document.querySelector("glowbench-app")) document.body.removeChild(notice);
    else outcome.textContent = NOTICES[own].noLuck;
  };
}

if (!isNewEnough()) showNotice();
