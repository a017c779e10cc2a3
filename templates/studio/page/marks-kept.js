// Marks outlast the tab, so that closing it loses none, and two tabs mark the same pile. Anyone at
// this computer can read them, so they hold no name, no title and no right answer.
import { byPlace, marks, put, spelt } from "studio/marks.js";
import { state } from "studio/state.js";

export const MARKS_KEY = "passo-marks-1-";

/**
 * `was` holds the scores that she has since changed, by which an older file is told from a newer.
 * @typedef {Record<string, { mark: Studio.Mark, was: unknown[] }>} Kept
 */

export function areAnyKept() {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith(MARKS_KEY));
  } catch {
    return false;
  }
}

/** @typedef {{ pass?: string, was?: string[] }} KeptPass */

/** @param {string} stamp */
function read(stamp) {
  try {
    return JSON.parse(localStorage.getItem(MARKS_KEY + stamp) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** @type {(stamp: string, kept: Kept | KeptPass) => boolean} */
function write(stamp, kept) {
  try {
    localStorage.setItem(MARKS_KEY + stamp, JSON.stringify(kept));
    return true;
  } catch {
    return false;
  }
}

/** @param {Studio.Mark} mark */
const scoreOf = (mark) => (mark && mark !== true ? mark.score : mark);

/**
 * The marks of the present sheets. What earned full marks is the key, so only its score is told.
 * @param {Studio.Pile} pile
 */
function tellable({ sheets, columns }) {
  const rows = marks().filter((row) =>
    sheets.some(({ number, code }) => number === row.sheet && code === row.code),
  );
  const all = byPlace(rows);
  for (const [place, mark] of all) {
    if (!mark || mark === true) continue;
    const { worth = 0 } = columns.find(({ label }) => place.endsWith(` ${label}`)) ?? {};
    const { score = null, given = null } = mark;
    all.set(place, { score, given: score !== null && score >= worth ? null : given });
  }
  return all;
}

/**
 * Does for the pass mark what `reconcile` does for a mark, and says whether the test's gave way.
 * @type {(stamp: string, agreed?: string) => boolean}
 */
function reconcilePass(stamp, agreed) {
  const { sitting } = state.test;
  const own = sitting.pass ?? "";
  /** @type {KeptPass} */
  const { pass, was = [] } = read(`${stamp}-pass`);
  if (own === (pass ?? "")) return false;
  const isOlder = agreed === undefined ? !own || was.includes(own) : own === agreed;
  if (isOlder && pass !== undefined) {
    sitting.pass = pass;
    return true;
  }
  write(`${stamp}-pass`, { pass: own, was: [...new Set([...was, pass ?? ""])] });
  return false;
}

/**
 * Makes the test's marks and the browser's agree: of each, whichever changed last. It gives how
 * many sheets it brought marks to, the test's marks that it replaced, whether it brought a pass
 * mark, and whether all are kept.
 * @param {Studio.Pile} pile
 */
export function reconcile(pile) {
  const { marking } = state.test;
  const agreed = marking.agreed?.stamp === pile.stamp ? marking.agreed : null;
  const ours = tellable(pile);
  /** @type {Kept} */
  const kept = read(pile.stamp);
  /** @type {Studio.Edit[][]} */
  const [taken, replaced] = [[], []];
  let hasNews = false;
  for (const place of new Set([...ours.keys(), ...Object.keys(kept)])) {
    const own = ours.get(place) ?? null;
    const { mark = null, was = [] } = kept[place] ?? {};
    if (spelt(own) === spelt(mark)) continue;
    const isOlder = agreed
      ? spelt(own) === (agreed.marks[place] ?? "")
      : !own || was.includes(scoreOf(own));
    if (isOlder && kept[place]) {
      taken.push([place, mark]);
      if (own) replaced.push([place, own]);
    } else {
      kept[place] = { mark: own, was: mark ? [...new Set([...was, scoreOf(mark)])] : was };
      hasNews = true;
    }
  }
  put(marks(), taken);
  if (taken.length) state.test.list.basis = null;
  const isKept = !hasNews || write(pile.stamp, kept);
  const spellings = Object.entries(kept).map(([place, { mark }]) => [place, spelt(mark)]);
  const hasPass = reconcilePass(pile.stamp, agreed?.pass);
  const { pass = "" } = state.test.sitting;
  if (isKept) marking.agreed = { stamp: pile.stamp, marks: Object.fromEntries(spellings), pass };
  const count = new Set(taken.map(([place]) => place.split(" ")[0])).size;
  return { count, replaced, hasPass, isKept };
}
