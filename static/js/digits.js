// Eastern Arabic digits, which a class may choose and any keyboard may send.

const easternDigits = "٠١٢٣٤٥٦٧٨٩";

/** Writes a number as the server wrote the others on a board. @param {number} number @param {Element} part of that board */
export function numeral(number, part) {
  const western = String(number);
  return part.closest("[data-digits]") ? western.replace(/\d/g, (digit) => easternDigits[Number(digit)]) : western;
}

/** Arabic's digits start at U+0660 and Persian's at U+06F0, so the last four bits are the value. @param {string} text */
export const westernDigits = (text) => text.replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16));
