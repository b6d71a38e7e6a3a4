// Sends the links and forms that htmx would have, where it cannot run or has not arrived. Each then loads a whole page.
import { handOn, takeOver } from "./handover.js";
import { acknowledge, requestBegan, requestEnded, submitterOf } from "./network.js";

const patience = 12000;

const board = () => /** @type {HTMLElement | null} */ (document.querySelector("#stage .board[data-rev]"));

/** The server cannot tell the page that a move redirects to from one that is merely reopened, but the tab can. */
function animateThePostedMove() {
  /** @type {{path: string, rev: string} | undefined} */
  const postedFrom = takeOver("posted-from");
  const current = board();
  const moved = postedFrom?.path === location.pathname && postedFrom.rev !== current?.dataset.rev;
  if (moved && current?.dataset.clips) current.setAttribute("data-autoplay", "");
}

/** @returns {Promise<Response | undefined>} */
function askWhetherTheServerIsThere() {
  return new Promise((resolve) => {
    fetch("/healthz").then(resolve, () => resolve(undefined));
    setTimeout(resolve, patience);
  });
}

/** @param {HTMLFormElement} form @param {HTMLElement} [button] */
function submit(form, button) {
  // A form that a script sends leaves its button out.
  if (button instanceof HTMLButtonElement && button.name) {
    form.querySelector("input[data-button]")?.remove();
    const field = Object.assign(document.createElement("input"), { type: "hidden", name: button.name, value: button.value });
    field.dataset.button = "";
    form.append(field);
  }
  handOn("posted-from", { path: location.pathname, rev: board()?.dataset.rev });
  form.submit();
}

/**
 * A page that fails to load leaves a child on the browser's error page, with no way on. So nothing leaves until the server has answered.
 * @param {HTMLFormElement | HTMLAnchorElement} source @param {HTMLElement} [submitter]
 */
async function send(source, submitter) {
  if (document.querySelector(".pressed")) return;
  const request = { sourceElement: source, request: { submitter } };
  requestBegan(request);
  const response = await askWhetherTheServerIsThere();
  if (!requestEnded({ ...request, response })) return acknowledge();
  if (source instanceof HTMLFormElement) submit(source, submitter);
  else location.assign(source.href);
  // If the load is stopped, the board must take taps again.
  setTimeout(acknowledge, patience);
}

animateThePostedMove();

addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement) || !form.matches("[hx-get], [hx-post]")) return;
  event.preventDefault();
  void send(form, submitterOf(event));
});

addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[hx-get]");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (event.defaultPrevented || opensElsewhere || !(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  void send(link);
});
