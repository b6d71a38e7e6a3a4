// Pours the two stores out side by side and pairs them off. The page arrives with that done; this winds it back.
import { reducedMotion } from "./settings.js";
import { click } from "./sound.js";

const eachPour = 110;
const eachPairing = 170;
const pauseBetween = 500;

/**
 * @param {HTMLElement} board
 * @param {(time: number) => Promise<boolean>} wait resolves to false if the show is being skipped
 */
export async function pourOut(board, wait) {
  const pairs = board.querySelector(".pairs");
  if (!pairs || reducedMotion()) return;
  const [far, near] = [...pairs.children].map((lane) => [...lane.querySelectorAll(".rank")]);
  const columns = (far.length > near.length ? far : near).map((_, i) => [far[i], near[i]].filter(Boolean));
  const pairedColumns = columns.filter((ranks) => ranks.length === 2);

  for (const rank of [...far, ...near]) rank.className = "rank in-store";
  pairs.classList.add("pouring");
  await wait(pauseBetween);
  board.classList.add("emptied");
  for (const ranks of columns) {
    for (const rank of ranks) rank.classList.remove("in-store");
    if (await wait(eachPour)) click(true);
  }
  await wait(pauseBetween);
  for (const ranks of pairedColumns) {
    for (const rank of ranks) rank.classList.add("paired");
    if (await wait(eachPairing)) click(false);
  }
  await wait(pauseBetween);
  pairs.classList.remove("pouring");
  board.classList.remove("emptied");
}
