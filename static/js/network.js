// Tells the learner when a request fails, and sends it again when asked. That
// is safe: every request carries the revision that it was made from.

/** @typedef {{sourceElement: HTMLElement, request: {submitter?: HTMLElement}, response?: {status: number}}} Request */

/** @type {Request | undefined} */
let failed;

const noticeArea = () => /** @type {HTMLElement} */ (document.getElementById("notice"));

/** @param {Event} event @returns {Request} */
const requestOf = (event) => /** @type {CustomEvent} */ (event).detail.ctx;

export const clearNotice = () => noticeArea().replaceChildren();

/** Shows one of the page's ready-made notices. @param {string} id */
export function showNotice(id) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById(id));
  noticeArea().replaceChildren(template.content.cloneNode(true));
}

export function retry() {
  const source = failed?.sourceElement;
  const submitter = failed?.request.submitter;
  (submitter ?? source)?.focus();
  if (source instanceof HTMLFormElement) source.requestSubmit(submitter);
  else source?.click();
}

/** @param {Event} event @param {string} notice */
function fail(event, notice) {
  failed = requestOf(event);
  showNotice(notice);
}

export function watchRequests() {
  document.addEventListener("htmx:before:request", (event) => {
    const { request, sourceElement } = requestOf(event);
    (request.submitter ?? sourceElement).classList.add("pressed");
    clearNotice();
  });
  document.addEventListener("htmx:finally:request", () => document.querySelector(".pressed")?.classList.remove("pressed"));
  document.addEventListener("htmx:error", (event) => fail(event, "offline"));
  document.addEventListener("htmx:before:response", (event) => {
    // The body may be a proxy's own page, so it is never shown.
    if ((requestOf(event).response?.status ?? 0) < 500) return;
    event.preventDefault();
    fail(event, "broken");
  });
}
