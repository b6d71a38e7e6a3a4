// What a key means, whatever the keyboard's layout and the page's direction.
import { westernDigits } from "./digits.js";

/** The id of the control that a key presses to go back or on. An arrow presses the one that points its way. @param {string} key */
export function stepFor(key) {
  const [left, right] = document.documentElement.dir === "rtl" ? ["next", "back"] : ["back", "next"];
  return { ArrowLeft: left, ArrowRight: right, PageUp: "back", PageDown: "next" }[key];
}

/** A French keyboard's digits need Shift, so the keys that they are on count too. @param {KeyboardEvent} event */
export function digitOf({ key, code, shiftKey }) {
  const typed = westernDigits(key);
  if (/^\d$/.test(typed)) return typed;
  return shiftKey ? undefined : /^Digit(\d)$/.exec(code)?.[1];
}

/** On a keyboard of another script, the key in that letter's place counts. @param {KeyboardEvent} event @param {string} letter a capital */
export const isLetter = ({ key, code }, letter) => (/^[a-z]$/i.test(key) ? key.toUpperCase() === letter : code === `Key${letter}`);
