// A teacher's checks, her pupils' work, and the table of their marks.
import { assert } from "@esm-bundle/chai/esm/chai.js";
import { projectOf } from "../../src/project/project-file";
import { eventually } from "./eventually";

export const says = (a, b) => `input.onButtonPressed(Button.A, function () {
    console.log("${a}")
})
input.onButtonPressed(Button.B, function () {
    console.log("${b}")
})
`;
export const work = (a, b) => projectOf("My game", "microbit", says(a, b));
export const check = (key, text) => ({
  name: `${key} says ${text}`,
  for: 500,
  inputs: [`100 1 click ${key}`],
  expect: [{ at: 500, device: "1", serialIncludes: text }],
});
export const teachers = {
  ...work("yes", "no"),
  name: "Quiz",
  checks: [check("A", "yes"), check("B", "no")],
};

function table(page) {
  return page.locator(".marks tbody tr").evaluateAll((rows) =>
    rows.map((row) => {
      const cells = [...row.querySelectorAll("td:not(:last-child)")];
      const marks = row.matches(".broken") ? ["broken"] : cells.map((cell) => cell.className);
      return [row.querySelector("bdi").textContent, ...marks].join(" ");
    }),
  );
}

export const seeTable = (page, rows) =>
  eventually(async () => assert.deepEqual(await table(page), rows));
