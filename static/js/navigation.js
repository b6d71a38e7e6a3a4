// Takes a child from page to page without a full load, after which an iPad would be silent until the next tap.
// Every plain link and form goes this way. Without htmx they stay plain.
import { person } from "./person.js";

/**
 * @typedef {object} Exchange what htmx knows of a request and its answer
 * @property {Element | string} target
 * @property {string} swap
 * @property {string} text
 * @property {string} [push]
 * @property {string} [replace]
 * @property {{method: string}} request
 * @property {{raw: Response}} response
 * @property {{redirect?: string}} hx the answer's HX- headers
 */
/** @typedef {{ajax(method: string, url: string, options: object): Promise<void>}} Htmx */

const htmx = () => /** @type {Window & {htmx?: Htmx}} */ (window).htmx;

/** @param {Event} event @returns {Exchange} */
const exchangeOf = (event) => /** @type {CustomEvent} */ (event).detail.ctx;

/** Whether one of htmx's events is about a whole page. @param {Event} event */
export const isWholePage = (event) => exchangeOf(event).target === document.body;

/** The server lists the areas in which people sign in and out. @param {{origin: string, pathname: string}} place */
function needsFullLoad({ origin, pathname }) {
  const areas = document.body.dataset.fullLoads?.split(" ") ?? [];
  return origin !== location.origin || areas.some((area) => `${pathname}/`.startsWith(`${area}/`));
}

/** @param {string} address */
const canSwapTo = (address) => htmx() !== undefined && !needsFullLoad(location) && !needsFullLoad(new URL(address, location.href));

/** @param {string} method @param {string} address @param {Element} source @param {Event} [event] */
function fetchPage(method, address, source, event) {
  // The second half of a double tap.
  if (source.classList.contains("htmx-request")) return;
  // As in a browser, the latest link wins, and does not wait for a move that is on its way.
  source.setAttribute("hx-sync", "body:replace");
  void htmx()?.ajax(method, address, { source, event, target: document.body });
}

/** Goes where the server has sent the page. It follows a link, so that a failure is tried again as a tap's is. @param {string} address */
export function goTo(address) {
  const link = document.createElement("a");
  link.href = address;
  link.hidden = true;
  document.body.append(link);
  link.click();
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a[href]:not([target]):not([download])");
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || event.button !== 0;
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented || modified || link.hash || !canSwapTo(link.href)) return;
  event.preventDefault();
  fetchPage("GET", link.href, link, event);
}

/** @param {SubmitEvent} event */
function sendForm(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const address = event.submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? location.href;
  if (event.defaultPrevented || !canSwapTo(address)) return;
  event.preventDefault();
  fetchPage(form.getAttribute("method") ?? "GET", address, form, event);
}

/** Its address names the version of every static file. @param {Document} page */
const stylesheetOf = (page) => page.querySelector("link[rel=stylesheet]")?.getAttribute("href");

/** Not if the server has been upgraded, something else has answered for it, or the device has changed hands. @param {Document} page */
function canTakeThisPagesPlace(page) {
  const samePerson = person() === "0" || page.body.dataset.person === person();
  return samePerson && stylesheetOf(page) === stylesheetOf(document);
}

/** Has htmx show an answer as a browser would, or else leaves it to the browser. @param {Event} event */
function receivePage(event) {
  const exchange = exchangeOf(event);
  const { url, redirected } = exchange.response.raw;
  // A refused form's answer has no address of its own.
  const address = exchange.request.method === "GET" || redirected ? url : location.href;
  const page = new DOMParser().parseFromString(exchange.text, "text/html");
  if (!canSwapTo(address) || !canTakeThisPagesPlace(page)) {
    event.preventDefault();
    location.assign(address);
    return;
  }
  // This swap brings the body's own attributes too.
  exchange.swap = "outerSync show:top";
  exchange.push = address === location.href ? "false" : address;
  exchange.replace = "false";
  document.documentElement.lang = page.documentElement.lang;
  document.documentElement.dir = page.documentElement.dir;
}

/** An action on a stage may lead to another page, which htmx would load in full. @param {Event} event */
function followRedirect(event) {
  const address = exchangeOf(event).hx.redirect;
  if (!address || !canSwapTo(address)) return;
  event.preventDefault();
  // The end of this request would take away the sign that the next is on its way.
  setTimeout(() => goTo(address));
}

/** These listen after a stage's own links and forms have had their turn. */
export function watchNavigation() {
  document.addEventListener("click", followLink);
  document.addEventListener("submit", sendForm);
  document.addEventListener("htmx:after:request", (event) => (isWholePage(event) ? receivePage(event) : followRedirect(event)));
}
