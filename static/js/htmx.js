// Loads htmx where all of it works. Elsewhere every link and form is a plain one.

/**
 * The newest thing that htmx needs is an abort's reason, without which a request that times out is dropped in silence.
 * It also needs a form's submitter, or it sends a move with no pit. Every browser that has both can parse it.
 */
const htmxCanRun = "reason" in AbortSignal.prototype && "SubmitEvent" in window && "submitter" in SubmitEvent.prototype;

const address = document.querySelector("script[data-htmx]")?.getAttribute("data-htmx");
if (htmxCanRun && address) {
  const script = document.createElement("script");
  script.src = address;
  // By itself it starts after a timer, by when the page has said that it is loaded.
  script.addEventListener("load", () => /** @type {Window & {htmx?: {initialize(): void}}} */ (window).htmx?.initialize());
  document.head.append(script);
}
