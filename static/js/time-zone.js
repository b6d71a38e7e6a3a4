// Gives the school its first time zone, from an admin's browser, and helps an admin to choose another.

/** A browser that hides its zone says UTC, and the server's own clock is then the better guess. */
function deviceZone() {
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
  return zone.includes("/") && !zone.startsWith("Etc/") ? zone : "";
}

/** @param {HTMLFormElement} form */
async function offerZone(form) {
  const zone = deviceZone();
  if (!zone) return;
  const body = new URLSearchParams();
  for (const input of form.querySelectorAll("input")) body.set(input.name, input.name === "zone" ? zone : input.value);
  // If this fails, the next page offers it again.
  const response = await fetch(form.action, { method: "POST", body, headers: { "HX-Request": "true" } }).catch(() => undefined);
  // The page of settings would go on saying that there is no zone.
  const saysNoZone = response?.headers.get("HX-Redirect") === location.pathname;
  if (saysNoZone && !document.querySelector("main [role=alert], main input:focus")) location.reload();
}

/** @param {HTMLInputElement} input @param {HTMLElement} offer */
function helpToChoose(input, offer) {
  const intl = /** @type {{supportedValuesOf?(key: string): string[]}} */ (Intl);
  for (const zone of intl.supportedValuesOf?.("timeZone") ?? []) document.getElementById("zones")?.append(new Option(zone));
  const zone = deviceZone();
  offer.hidden = !zone || zone === input.value;
  offer.querySelector("bdi")?.append(zone);
  offer.querySelector("button")?.addEventListener("click", () => {
    input.value = zone;
    input.focus();
  });
}

export function watchTimeZone() {
  const form = document.querySelector("#zone-offer form");
  if (form instanceof HTMLFormElement) void offerZone(form);
  const input = document.getElementById("zone");
  const offer = document.getElementById("device-zone");
  if (input instanceof HTMLInputElement && offer) helpToChoose(input, offer);
}
