// Passes a value from a page to the next one in the same tab.

/** @param {string} name @param {unknown} value */
export function handOn(name, value) {
  try {
    sessionStorage.setItem(name, JSON.stringify(value ?? null));
  } catch {
    // Storage is blocked, and each page then stands alone.
  }
}

/** Returns what the last page handed on, once. @param {string} name */
export function takeOver(name) {
  try {
    const value = JSON.parse(sessionStorage.getItem(name) ?? "null");
    sessionStorage.removeItem(name);
    return value ?? undefined;
  } catch {
    return undefined;
  }
}
