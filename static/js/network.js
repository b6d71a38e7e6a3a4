// Acknowledges a tap at once, says when its request fails, and sends it again.
// That is safe: every request carries a key, or the revision that it was made from.
import { clearNotice, showNotice } from "./notice.js";

/** @typedef {{sourceElement: HTMLElement, request: {submitter?: HTMLElement}, response?: {status: number}}} Request */

const retryEvery = 2000;
/** The notices for a server's failures that have a cause. @type {Record<number, string>} */
const failures = { 503: "busy", 507: "disk-full" };

/** The failure on show, and how to try again. @type {{notice: string, redo: () => void} | undefined} */
let failed;
let timer = 0;

/** @param {Event} event @returns {Request} */
const requestOf = (event) => /** @type {CustomEvent} */ (event).detail.ctx;

export const retry = () => failed?.redo();

/** @param {string} notice @param {() => void} redo */
function fail(notice, redo) {
  if (failed?.notice !== notice || !document.querySelector("[data-do=retry]")) showNotice(notice);
  failed = { notice, redo };
  clearTimeout(timer);
  // A child need not know to press anything. The waits differ, so that a class does not all return at once.
  if (notice === "offline" || notice === "busy") timer = setTimeout(retry, retryEvery * (1 + Math.random() / 2));
}

function recover() {
  clearTimeout(timer);
  failed = undefined;
  clearNotice();
}

/** @param {HTMLFormElement} form */
const purposeOf = (form) => `${form.getAttribute("action")} ${new FormData(form).get("rev")}`;

/** News may have drawn the same board again. This finds the button that was pressed, in the new drawing. @param {HTMLFormElement} form @param {string} id */
function sameButton(form, id) {
  const button = document.getElementById(id);
  return button instanceof HTMLButtonElement && button.form && purposeOf(button.form) === purposeOf(form) ? button : undefined;
}

/** @param {Request} request */
const resend = ({ sourceElement: source, request }) => () => {
  if (!(source instanceof HTMLFormElement)) return source.isConnected ? source.click() : recover();
  if (source.isConnected) return source.requestSubmit(request.submitter);
  const button = sameButton(source, request.submitter?.id ?? "");
  if (button) return button.form?.requestSubmit(button);
  recover();
  showNotice("overtaken");
};

/** @param {Element} [pressed] */
function acknowledge(pressed) {
  document.querySelector(".pressed")?.classList.remove("pressed");
  pressed?.classList.add("pressed");
  document.documentElement.classList.toggle("waiting", pressed !== undefined);
}

let reachable = false;

/** With no network, a plain link or form would lead to the browser's error page. It waits here instead. @param {MouseEvent} event */
function holdWhileOffline(event) {
  const target = event.target instanceof Element && event.target.closest("a[href]:not([hx-get]), form:not([hx-get], [hx-post]) button:not([type=button])");
  if (!(target instanceof HTMLElement) || event.defaultPrevented || reachable || (navigator.onLine && failed?.notice !== "offline")) return;
  event.preventDefault();
  const go = async () => {
    if (!(await fetch("/healthz").catch(() => undefined))) return fail("offline", go);
    recover();
    reachable = true;
    target.click();
    reachable = false;
  };
  void go();
}

export function watchRequests() {
  document.addEventListener("htmx:before:request", (event) => {
    const { request, sourceElement } = requestOf(event);
    if (sourceElement.matches("a, form")) acknowledge(request.submitter ?? sourceElement);
    clearTimeout(timer);
    if (!failed) clearNotice();
  });
  document.addEventListener("htmx:finally:request", () => acknowledge());
  document.addEventListener("htmx:error", (event) => fail("offline", resend(requestOf(event))));
  document.addEventListener("htmx:before:response", (event) => {
    const status = requestOf(event).response?.status ?? 0;
    if (status < 500) return recover();
    // The body may be a proxy's own page, so it is never shown.
    event.preventDefault();
    fail(failures[status] ?? "server", resend(requestOf(event)));
  });
  addEventListener("online", retry);
  addEventListener("click", holdWhileOffline);
  /** Not every browser gives a tapped button the focus. @type {Element | null} */
  let submitter = null;
  addEventListener("submit", (event) => (submitter = event.defaultPrevented ? null : event.submitter));
  addEventListener("beforeunload", () => {
    acknowledge(submitter ?? document.activeElement ?? undefined);
    // A download leaves the page where it is.
    setTimeout(acknowledge, 2 * retryEvery);
  });
}
