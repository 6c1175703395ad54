// What the data logger's C++ does on a board. The library's `flashlog` reaches these by its shims,
// and the underscore leaves its name to programs that don't use it.
import type { Declaration, Param } from "../../../api/declaration";
import { declarersFor, param } from "../../../api/declare";
import { boardText } from "../../../language/values";
import { words } from "../../../words";
import type { Board } from "../board";
import { INVALID_PARAMETER } from "../logger/logger";

const { fn } = declarersFor<Board>();

const help = words("A part of the data logger.");
const text = (name: string): Param => param(name, "string");
const number = (name: string): Param => param(name, "number");
const flag = (name: string): Param => param(name, "boolean");
const isMissing = (value: unknown): boolean => value === undefined || value === null;

const natives: readonly Declaration<Board>[] = [
  fn("_flashlog.beginRow", {
    help,
    returns: "number",
    run: ({ logger }): number => logger.beginRow(),
  }),
  fn("_flashlog.logData", {
    help,
    params: [text("key"), text("value")],
    returns: "number",
    run: ({ logger }, key: unknown, value: unknown): number =>
      [key, value].some(isMissing)
        ? INVALID_PARAMETER
        : logger.put(boardText(key), boardText(value)),
  }),
  fn("_flashlog.logString", {
    help,
    params: [text("value")],
    returns: "number",
    run: ({ logger }, value: unknown): number =>
      isMissing(value) ? INVALID_PARAMETER : logger.writeText(boardText(value)),
  }),
  fn("_flashlog.endRow", {
    help,
    returns: "number",
    run: ({ logger }): number => logger.endRow(),
  }),
  fn("_flashlog.clear", {
    help,
    params: [flag("fullErase")],
    run: ({ logger }): void => logger.erase(),
  }),
  fn("_flashlog.setTimeStamp", {
    help,
    params: [number("format")],
    run: ({ logger }, format: number): void => logger.setTimeStep(format | 0),
  }),
  fn("_flashlog.setSerialMirroring", {
    help,
    params: [flag("enable")],
    run: ({ logger }, enable: unknown): void => {
      logger.isMirrored = Boolean(enable);
    },
  }),
  fn("_flashlog.getNumberOfRows", {
    help,
    params: [{ ...number("fromRowIndex"), optional: true }],
    returns: "number",
    run: ({ logger }, first: number): number => logger.linesFrom(first | 0),
  }),
  fn("_flashlog.getRows", {
    help,
    params: [number("fromRowIndex"), number("nRows")],
    returns: "string",
    run: ({ logger }, first: number, count: number): string => logger.textOf(first | 0, count | 0),
  }),
];

export const flashLogApi: readonly Declaration<Board>[] = natives.map((each) => ({
  ...each,
  hidden: true,
}));
