// What code that was compiled for a board calls, as `R.board`.
import { boardText } from "../values";
import { boardCalls } from "./calls";
import { dropThrown, endFinally, keepThrown } from "./exceptions";
import { store } from "./lists";
import { boardPower, boardProduct, boardRemainder } from "./maths";
import { compare, equals, join, toNumber } from "./operators";

export const boardSupport = {
  calls: boardCalls,
  text: boardText,
  number: toNumber,
  power: boardPower,
  product: boardProduct,
  remainder: boardRemainder,
  join,
  equals,
  compare,
  store,
  keepThrown,
  dropThrown,
  endFinally,
};
