import { html, nothing, render, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { say } from "../../speech/reader";
import { forPupils, onlyForm } from "../../src/lessons/edits";
import type { Project } from "../../src/project/project";
import { toLinkHash } from "../../src/project/share-link";
import { downloadLessonStart, downloadProject } from "../storage/project-files";
import { attempt } from "../widgets/failures";
import { PLAY_ONLY_QUERY } from "../workbench/routes";
import type { Workbench } from "../workbench/workbench";
import { isThisComputer } from "../hosts";
import { textButton } from "../widgets/buttons";
import { copyField } from "../widgets/copy-field";
import { showDialog } from "../widgets/dialog";
import { qrCode } from "../widgets/qr-code";
import "./share-dialog.css";

/** Some mail programs and chats cut a link that is longer. */
const SAFE_LINK_LENGTH = 8000;
/** Browsers open no address that is longer. */
const LONGEST_LINK = 2_000_000;

function linkTo(project: Project, query: string = ""): string {
  return location.origin + location.pathname + query + toLinkHash(project);
}

/** The programs' text is enough to play, and to build the blocks again. */
function withoutBlocks(project: Project): Project {
  const { programs, lesson } = project;
  const bare = <T>(each: T): T => ({ ...each, blocks: undefined, blocksFor: undefined });
  return {
    ...project,
    programs: programs.map(bare),
    lesson: lesson && { ...lesson, start: lesson.start?.map(bare) },
  };
}

function embedCode(project: Project): string {
  const frame = document.createElement("iframe");
  frame.src = linkTo(withoutBlocks(project), PLAY_ONLY_QUERY);
  frame.title = project.name;
  frame.width = "640";
  frame.height = "400";
  return frame.outerHTML;
}

function codeToScan(project: Project): TemplateResult {
  const label = say("QR code of the link");
  const whole = qrCode(linkTo(project), label);
  const code = whole ?? qrCode(linkTo(withoutBlocks(project)), label);
  if (!code) return html`<p>${say("This project is too large for a QR code.")}</p>`;
  const caption = whole
    ? say("Scan it with a tablet.")
    : say("Scan it with a tablet. To fit, it leaves out loose blocks and where blocks lie.");
  return html`${code}
    <p>${caption}</p>`;
}

function linkPart(project: Project, contents: string): TemplateResult {
  const link = linkTo(project);
  if (link.length > LONGEST_LINK) {
    return html`<p class="note warning">
      ${say("This project is too large for a link. Send the file.")}
    </p>`;
  }
  const advice = isThisComputer(location.hostname)
    ? say(
        "This address is on your own computer. Others open the link with “Paste” in their Glowbench.",
      )
    : link.length > SAFE_LINK_LENGTH
      ? say("This link is long, and some mail programs will cut it. The file is safer.")
      : undefined;
  return html`<p>${contents}</p>
    ${copyField(say("Link"), link)} ${advice ? html`<p class="note">${advice}</p>` : nothing}
    ${copyField(say("To play in a web page"), embedCode(project))}`;
}

function waysToShare(
  project: Project,
  contents: string,
  download: (project: Project) => void = downloadProject,
): TemplateResult {
  const withPictures = (action: "savePicture" | "printWorksheet") => (): unknown =>
    attempt(async () => (await import("./worksheet"))[action](project));
  return html`<div class="share">
    <div class="share-links">
      ${linkPart(project, contents)}
      <div class="share-buttons">
        ${textButton("file", say("Project file"), () => download(project))}
        ${textButton("picture", say("Picture"), withPictures("savePicture"))}
        ${textButton("print", say("Print"), withPictures("printWorksheet"))}
      </div>
    </div>
    <div class="share-code">${codeToScan(project)}</div>
  </div>`;
}

/** A teacher's solution and a pupil's work look alike, so nothing is offered until one is chosen. */
function lessonChoice(project: Project): TemplateResult {
  const choice = (label: string, detail: string, ways: () => TemplateResult): TemplateResult => {
    const choose = ({ target }: Event): void =>
      void render(
        keyed(label, ways()),
        (target as Element).closest(".dialog-body")!.querySelector<HTMLElement>(".share-chosen")!,
      );
    return html`<label>
      <input type="radio" name="shared" @change=${choose} />
      <span><strong>${label}</strong><small>${detail}</small></span>
    </label>`;
  };
  const start = (): TemplateResult =>
    waysToShare(
      forPupils(project),
      say(
        "The lesson is in this link, back at its start. Whoever opens it gets a copy of their own.",
      ),
      downloadLessonStart,
    );
  return html`<fieldset class="share-choice">
      <legend>${say("What do you want to share?")}</legend>
      ${choice(say("Only the lesson"), say("For pupils: from its start, without your solution"), start)}
      ${choice(say("The lesson with my work"), say("To hand in or to keep: it shows your solution"), () => whole(project))}
    </fieldset>
    <div class="share-chosen"></div>`;
}

function whole(project: Project): TemplateResult {
  return waysToShare(
    project,
    say("The whole project is in this link. Whoever opens it gets a copy of their own."),
  );
}

export async function open({ project }: Workbench): Promise<void> {
  const only = onlyForm(project);
  await showDialog(say("Share"), () => (only ? whole(only) : lessonChoice(project)), "wider");
}
