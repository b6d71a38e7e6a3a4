// A tab that comes back into view asks whether its person still has the device, and is led away if not.

/** Whom the page was drawn for. A visitor's first tap makes them a guest, and the new stage says so. */
export const person = () => document.querySelector("input[name=for]")?.getAttribute("value") ?? document.body.dataset.person ?? "0";

async function checkWhoIsHere() {
  if (document.hidden || person() === "0") return;
  const area = person().startsWith("t") ? "/teach" : "";
  const response = await fetch(`${area}/here/live?for=${person()}`, { headers: { "HX-Request": "true" } }).catch(() => undefined);
  const elsewhere = response?.headers.get("HX-Redirect");
  if (elsewhere) location.replace(elsewhere);
}

export function watchPerson() {
  document.addEventListener("visibilitychange", checkWhoIsHere);
  addEventListener("focus", checkWhoIsHere);
}
