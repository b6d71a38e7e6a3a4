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

/**
 * Stands in for requestSubmit, which iOS 15 lacks. Such an event sends nothing itself: htmx acts on it, or else plain.js.
 * @param {HTMLFormElement} form @param {HTMLElement} [submitter]
 */
function submitAgain(form, submitter) {
  const event = new Event("submit", { bubbles: true, cancelable: true });
  form.dispatchEvent(Object.assign(event, { submitter }));
}

/** @param {Request} request */
const resend = ({ sourceElement: source, request }) => () => {
  if (!(source instanceof HTMLFormElement)) return source.isConnected ? source.click() : recover();
  if (source.isConnected) return submitAgain(source, request.submitter);
  const button = sameButton(source, request.submitter?.id ?? "");
  if (button?.form) return submitAgain(button.form, button);
  recover();
  showNotice("overtaken");
};

/** @param {Element} [pressed] */
export function acknowledge(pressed) {
  document.querySelector(".pressed")?.classList.remove("pressed");
  pressed?.classList.add("pressed");
  document.documentElement.classList.toggle("waiting", pressed !== undefined);
}

/** @param {Request} request */
export function requestBegan({ request, sourceElement }) {
  if (sourceElement.matches("a, form")) acknowledge(request.submitter ?? sourceElement);
  clearTimeout(timer);
  if (!failed) clearNotice();
}

/** Returns whether the server answered well, and otherwise says what is wrong. @param {Request} request */
export function requestEnded(request) {
  const status = request.response?.status;
  if (status === undefined) fail("offline", resend(request));
  else if (status >= 500) fail(failures[status] ?? "server", resend(request));
  else recover();
  return failed === undefined;
}

/** The button that was clicked last. Not every browser gives it the focus, or names it when its form is sent. @type {HTMLButtonElement | null} */
let clicked = null;

/** @param {SubmitEvent} event */
export const submitterOf = (event) => event.submitter ?? (clicked?.form === event.target ? clicked : undefined);

let reachable = false;

/** With no network, a plain link or form would lead to the browser's error page. It waits here instead. @param {MouseEvent} event */
function holdWhileOffline(event) {
  const target = event.target instanceof Element && event.target.closest("a[href]:not([hx-get]), form:not([hx-get]):not([hx-post]) button:not([type=button])");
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
  document.addEventListener("htmx:before:request", (event) => requestBegan(requestOf(event)));
  document.addEventListener("htmx:finally:request", () => acknowledge());
  document.addEventListener("htmx:error", (event) => fail("offline", resend(requestOf(event))));
  document.addEventListener("htmx:before:response", (event) => {
    // A failure's body may be a proxy's own page, so it is never shown.
    if (!requestEnded(requestOf(event))) event.preventDefault();
  });
  addEventListener("online", retry);
  addEventListener("click", (event) => (clicked = event.target instanceof Element ? event.target.closest("button") : null), true);
  addEventListener("click", holdWhileOffline);
  /** @type {Element | undefined} */
  let submitter;
  addEventListener("submit", (event) => (submitter = event.defaultPrevented ? undefined : submitterOf(event)));
  addEventListener("beforeunload", () => {
    acknowledge(submitter ?? document.querySelector(".pressed") ?? document.activeElement ?? undefined);
    // A download leaves the page where it is.
    setTimeout(acknowledge, 2 * retryEvery);
  });
}
