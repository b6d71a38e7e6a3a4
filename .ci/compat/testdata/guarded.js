/** @param {HTMLFormElement} form @param {SubmitEvent} event */
export function guarded(form, event) {
  form.requestSubmit?.(event.submitter ?? form);
  if ("ResizeObserver" in window) new ResizeObserver(print).observe(form);
  if (CSS.supports("selector(:has(a))")) form.matches(":has(a)");
  const ourOwn = { at: 1, finished: true };
  return [ourOwn.at, ourOwn.finished, form.matches('a:not([b="c, d"]):not(.e)')];
}
