// Keeps the parts of a page marked data-live current. A stream only says that
// something changed, and each part then asks for its own news. So nothing is
// lost with a stream: on every return, and now and then besides, they all ask.
import { goTo, isWholePage } from "./navigation.js";
import { person } from "./person.js";

const askAtLeastEvery = 20000;
const tick = 3000;
/** Proofs have no stream. The server works on them only while it is asked, so a hidden page costs it nothing. */
const askForProofsEvery = 1000;

/** @type {EventSource | undefined} */
let source;
/** The server has ended the stream, as it does when a device has too many. */
let ended = false;
/** The stream has delivered something. Behind a proxy that buffers it, it opens and stays silent. */
let heard = false;
let lastAsked = 0;
/** The ids of parts that are asking, and whether each must then ask again. @type {Map<string, boolean>} */
const asking = new Map();

/** @type {(old: HTMLElement, html: string) => Promise<void>} */
let replace = async () => {};

/** @param {string} id */
async function ask(id) {
  if (asking.has(id)) return void asking.set(id, true);
  const part = document.getElementById(id);
  if (!part?.dataset.news) return;
  asking.set(id, false);
  const url = new URL(part.dataset.news, location.href);
  url.searchParams.set("on", location.pathname + location.search);
  url.searchParams.set("for", person());
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), 10000);
  try {
    const response = await fetch(url, { headers: { "HX-Request": "true" }, signal: giveUp.signal });
    const elsewhere = response.headers.get("HX-Redirect");
    // The user's own tap may already be leading somewhere else.
    if (elsewhere && part.isConnected && !part.querySelector(".pressed")) goTo(elsewhere);
    if (!elsewhere && response.status === 200) await replace(part, await response.text());
    // The learner's own move may have taken its place first, with older news.
    if (response.status === 200 && !elsewhere && document.getElementById(id)?.dataset.fresh === undefined) asking.set(id, true);
    if (response.status >= 500) lastAsked = 0;
  } catch {
    lastAsked = 0;
  }
  clearTimeout(timer);
  await new Promise((resolve) => setTimeout(resolve, Number(part.dataset.rest ?? 0)));
  const again = asking.get(id);
  asking.delete(id);
  if (again) void ask(id);
}

/** @param {string} kind a value of data-live, or "all" */
function askFor(kind) {
  if (kind === "all") lastAsked = Date.now();
  for (const part of document.querySelectorAll("[data-live]")) {
    if (kind === "all" || part.getAttribute("data-live") === kind) void ask(part.id);
  }
}

/** A game's stream carries the class's news too, so the last on the page is enough. */
const streamURL = () => [...document.querySelectorAll("[data-stream]")].pop()?.getAttribute("data-stream") ?? "";
let connectedTo = "";

function connect() {
  source?.close();
  source = undefined;
  ended = false;
  heard = false;
  connectedTo = streamURL();
  if (!connectedTo || document.hidden) return;
  const stream = (source = new EventSource(connectedTo));
  stream.addEventListener("ready", () => {
    heard = true;
    askFor("all");
  });
  stream.addEventListener("error", () => (heard = false));
  stream.addEventListener("message", (event) => askFor(event.data));
  stream.addEventListener("end", () => {
    stream.close();
    ended = true;
    heard = false;
  });
}

/** @param {typeof replace} swap puts a part's news in its place, and marks it data-fresh */
export function watchLive(swap) {
  replace = swap;
  document.addEventListener("visibilitychange", connect);
  // News may have gone to the old page while a new one was on its way, and connecting asks for it again.
  document.addEventListener("htmx:after:swap", (event) => (isWholePage(event) || streamURL() !== connectedTo) && connect());
  addEventListener("online", connect);
  addEventListener("focus", () => ended && connect());
  addEventListener("pagehide", () => source?.close());
  setInterval(() => {
    if (document.hidden) return;
    if (!heard || Date.now() - lastAsked > askAtLeastEvery) askFor("all");
    if (source?.readyState === EventSource.CLOSED && !ended) connect();
  }, tick);
  setInterval(() => document.hidden || askFor("proofs"), askForProofsEvery);
  connect();
}
