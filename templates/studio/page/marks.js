// The marks of the open test. Each has a place, which names its sheet, its code and its column.
import { state } from "studio/state.js";

/** The column of the mark that says that a pupil was absent. */
export const ABSENT = "absent";

export const marks = () => (state.test.sitting.marks ??= []);

/** @type {(sheet: { number: number, code: string }, label: string) => string} */
export const placeOf = ({ number, code }, label) => `${number} ${code} ${label}`;

/** @type {(rows: Studio.Row[], place: string) => Studio.Row | undefined} */
const rowAt = (rows, place) =>
  rows.find(({ sheet, code }) => place.startsWith(`${sheet} ${code} `));

/** @param {Studio.Sheet} sheet */
export const rowOf = (sheet) => rowAt(marks(), placeOf(sheet, ""));

/** @param {Studio.Cell | undefined} cell */
export const isFilled = (cell) => typeof cell?.score === "number" || Boolean(cell?.given);

/** All that `rows` record, by place. @param {Studio.Row[]} rows */
export function byPlace(rows) {
  /** @type {Map<string, Studio.Mark>} */
  const all = new Map();
  for (const { sheet: number, code, absent, cells } of rows) {
    if (absent) all.set(placeOf({ number, code }, ABSENT), true);
    for (const [label, cell] of Object.entries(cells))
      if (isFilled(cell)) all.set(placeOf({ number, code }, label), cell);
  }
  return all;
}

/** The same text for the same mark, and none for none. @param {Studio.Mark | undefined} mark */
export const spelt = (mark) =>
  mark ? JSON.stringify(mark === true || [mark.score ?? null, mark.given || null]) : "";

/** @type {(rows: Studio.Row[], edits: Studio.Edit[]) => void} */
export function put(rows, edits) {
  const touched = edits.map(([place, mark]) => {
    const [sheet, code, label] = place.split(" ");
    const known = rowAt(rows, place);
    const row = known ?? { sheet: Number(sheet), code, absent: false, cells: {} };
    if (!known) rows.push(row);
    if (label === ABSENT || mark === true) row.absent = Boolean(mark);
    else if (mark) row.cells[label] = { ...mark };
    else delete row.cells[label];
    return row;
  });
  // Whoever has a mark was there.
  for (const row of touched) row.absent &&= !Object.values(row.cells).some(isFilled);
}

/**
 * What she has marked since the marks were `before`.
 * @type {(before: Studio.Row[]) => Studio.Edit[]}
 */
export function editsSince(before) {
  const [old, now] = [byPlace(before), byPlace(marks())];
  return [...new Set([...old.keys(), ...now.keys()])]
    .filter((place) => rowAt(marks(), place) && spelt(old.get(place)) !== spelt(now.get(place)))
    .map((place) => [place, now.get(place) ?? null]);
}

/**
 * Takes the marks that the core made of those that were `sent`, and keeps what she marked meanwhile.
 * @type {(sent: Studio.Row[], returned: Studio.Row[]) => void}
 */
export function adopt(sent, returned) {
  put(returned, editsSince(sent));
  state.test.sitting.marks = returned;
  // A class list that is being typed would bring back the marks that it began with.
  state.test.list.basis = null;
}

/** The same text for the same marks and pass mark, and none for none. */
export function marksVersion({ marks: rows = [], pass = "" } = state.test.sitting) {
  const all = Array.from(byPlace(rows), ([place, mark]) => place + spelt(mark));
  return all.sort().join() + pass;
}

export const hasMarks = () => byPlace(marks()).size > 0;

export function areMarksSaved() {
  const { marking, versions } = state.test;
  return !marking.scores.length && !marking.entry?.text && marksVersion() === versions.marks;
}
