/** @param {HTMLFormElement | null} form @param {SubmitEvent} event */
export function unguarded(form, event) {
  form?.requestSubmit(event.submitter);
  form?.replaceChildren();
  const { finished } = new Animation();
  form?.matches("a:is(.b), a:not([c], [d])");
  return [finished, [1].at(0), "a".replaceAll("a", "b"), Object.hasOwn({}, "a"), structuredClone(1), AbortSignal.timeout(1), new ResizeObserver(print)];
}
