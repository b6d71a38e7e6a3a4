// The short message over the top of a page.
import { keepingFocus } from "./focus.js";

const area = () => /** @type {HTMLElement} */ (document.getElementById("notice"));

export function clearNotice() {
  keepingFocus(area(), () => area().replaceChildren());
}

/** Shows one of the page's ready-made notices. @param {string} id */
export function showNotice(id) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById(id));
  keepingFocus(area(), () => area().replaceChildren(template.content.cloneNode(true)));
  document.dispatchEvent(new CustomEvent("notice", { detail: id }));
}
