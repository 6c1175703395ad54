// The blocks as a picture: to save, or on paper.
import { html, render } from "lit";
import { catalogueFor } from "../../blocks/catalogue/catalogue";
import { workspaceOf } from "../../blocks/catalogue/stored";
import { renderBlocksSvg } from "../../blocks/workspace/render-svg";
import { environmentOf } from "../../runtime/environment";
import { UserError } from "../../runtime/words";
import { safeFileName } from "../../src/project/file-names";
import type { Program, Project } from "../../src/project/project";
import { compiler } from "../compiler/compiler";
import { loadExtensions } from "../compiler/extensions";
import { saveFile } from "../widgets/save-file";
import "./worksheet.css";

const LAYOUT_WIDTH = 1100;
/** Twice as sharp as the screen, within the largest canvas that a tablet allows. */
const SHARPNESS = 2;
const MOST_PIXELS = 16_000_000;
const LONGEST_SIDE = 16_000;
const MARGIN = 16;
const HEADING_SIZE = 28;

/** One image for each program, or with `eachStack` for each stack, so that pages break between. */
async function draw(
  project: Project,
  program: Program,
  eachStack: boolean,
): Promise<HTMLImageElement[]> {
  const extensions = await loadExtensions(project, program);
  const { blocks: read, problems } = await compiler.read(
    program,
    program.blocks ?? {},
    true,
    extensions,
  );
  if (!read) throw new UserError(problems[0].message);
  const stacks = (read.blocks.blocks?.blocks ?? []).map((stack) => ({
    ...stack,
    x: undefined,
    y: undefined,
  }));
  const catalogue = catalogueFor(environmentOf(program, extensions));
  const groups = eachStack ? stacks.map((stack) => [stack]) : [stacks];
  const images = groups.map((blocks) => {
    const json = { ...read.blocks, ...workspaceOf(blocks) };
    const image = new Image();
    image.alt = "";
    image.src = `data:image/svg+xml,${encodeURIComponent(renderBlocksSvg(json, catalogue, LAYOUT_WIDTH))}`;
    return image;
  });
  await Promise.all(images.map((image) => image.decode()));
  return images;
}

/** All of the programs, one below the other. Where there are several, each is under its name. */
export async function savePicture(project: Project): Promise<void> {
  const { name, programs } = project;
  const images = (
    await Promise.all(programs.map((program) => draw(project, program, false)))
  ).flat();
  const heading = programs.length > 1 ? HEADING_SIZE + MARGIN : 0;
  const font = `700 ${HEADING_SIZE}px ${getComputedStyle(document.body).fontFamily}`;
  const canvas = new OffscreenCanvas(1, 1);
  const pen = canvas.getContext("2d")!;
  pen.font = font;
  const headingWidths = heading > 0 ? programs.map(({ id }) => pen.measureText(id).width) : [];
  const width = 2 * MARGIN + Math.max(...images.map((image) => image.width), ...headingWidths);
  const height = images.reduce((sum, image) => sum + heading + image.height + 2 * MARGIN, 0);
  const scale = Math.min(
    SHARPNESS,
    Math.sqrt(MOST_PIXELS / (width * height)),
    LONGEST_SIDE / Math.max(width, height),
  );
  Object.assign(canvas, { width: width * scale, height: height * scale });
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(scale, scale);
  Object.assign(pen, { font, fillStyle: "black", textBaseline: "top" });
  for (const [i, image] of images.entries()) {
    if (heading > 0) pen.fillText(programs[i].id, MARGIN, MARGIN);
    pen.drawImage(image, MARGIN, MARGIN + heading);
    pen.translate(0, heading + image.height + 2 * MARGIN);
  }
  saveFile(`${safeFileName(name)}.png`, await canvas.convertToBlob());
}

export async function printWorksheet(project: Project): Promise<void> {
  const pictures = await Promise.all(
    project.programs.map((program) => draw(project, program, true)),
  );
  document.querySelector(".worksheet")?.remove();
  const sheet = document.body.appendChild(document.createElement("div"));
  sheet.className = "worksheet print-only";
  const sections = project.programs.map(
    ({ id }, i) =>
      html`<h2>${id}</h2>
        ${pictures[i]}`,
  );
  render(
    html`<h1>${project.name}</h1>
      ${sections}`,
    sheet,
  );
  window.addEventListener("afterprint", () => sheet.remove(), { once: true });
  window.print();
}
