// A class in place of :focus-visible, which came with iOS 15.4 and Chrome 86. The built stylesheet has each rule both ways.
import { usingKeyboard } from "../focus.js";

const native = CSS.supports("selector(:focus-visible)");

/** @param {Element} element */
export const showsFocus = (element) => element.matches(native ? ":focus-visible" : ".focus-visible");

if (!native) {
  addEventListener("focus", ({ target }) => target instanceof Element && target.classList.toggle("focus-visible", usingKeyboard()), true);
  addEventListener("blur", ({ target }) => target instanceof Element && target.classList.remove("focus-visible"), true);
}
