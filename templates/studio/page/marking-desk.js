// What she does while marking: which sheet is in hand, what she records on it, and taking that back.
import { run } from "studio/engine.js";
import { button } from "studio/fields.js";
import { ABSENT, byPlace, marks, placeOf, put, rowOf } from "studio/marks.js";
import { notify } from "studio/notices.js";
import { columnsOf, isBlank, isToMark, markingRequest, pile, progressOf } from "studio/pile.js";
import { sentence } from "studio/problems.js";
import { changed, events, remember, state } from "studio/state.js";
import { sheetName } from "studio/test-file.js";
import { inTurn } from "studio/test-job.js";
import { decimal, say } from "studio/words.js";

export const desk = () => state.test.marking;

export const isByQuestion = () => desk().view === "questions";

export const sheetInHand = () => pile()?.sheets.find(({ number }) => number === desk().sheet);

/** The columns of `sheet` that she is marking. @param {Studio.PileSheet} sheet */
export function columnsInView(sheet) {
  const present = pile();
  const all = present ? columnsOf(present, sheet) : [];
  return isByQuestion() ? all.filter(({ label }) => label === desk().label) : all;
}

export const sheetsInView = () => pile()?.sheets.filter((it) => columnsInView(it).length) ?? [];

export const sheetsToMark = () => sheetsInView().filter((it) => isToMark(it, columnsInView(it)));

/** Why the core left a typed answer unscored, by the answer. @type {Map<string, string>} */
export const verdicts = new Map();

/** @type {{ stamp?: string, sheet: number, label: string, edits: Studio.Edit[] }[]} */
const past = [];

export const canUndo = () => past.length > 0 && past[past.length - 1].stamp === pile()?.stamp;

/** @param {number} depth How many steps of her marking stay. */
function undoTo(depth) {
  while (past.length > depth && canUndo()) undoMark();
}

/** It gives what takes back all that she records from now on. */
export function checkpoint() {
  const { length } = past;
  return () => undoTo(length);
}

function redraw() {
  changed();
  events.dispatchEvent(new Event("marked"));
}

/** @param {Studio.Edit[]} edits */
function apply(edits) {
  put(marks(), edits);
  desk().scores = desk().scores.filter(({ place }) => !edits.some(([other]) => other === place));
  state.test.list.basis = null;
}

/** @type {(sheet: Studio.Sheet, cells: [string, Studio.Mark][]) => void} */
function record(sheet, cells) {
  if (!cells.length) return;
  const before = byPlace(marks());
  const places = [ABSENT, ...cells.map(([label]) => label)].map((it) => placeOf(sheet, it));
  past.push({
    stamp: pile()?.stamp,
    sheet: sheet.number,
    label: desk().label,
    edits: places.map((place) => [place, before.get(place) ?? null]),
  });
  apply(cells.map(([label, mark]) => [placeOf(sheet, label), mark]));
}

/** It also takes her back to the sheet, to see what changed. */
export function undoMark() {
  const step = canUndo() && past.pop();
  if (!step) return;
  apply(step.edits);
  Object.assign(desk(), { sheet: step.sheet, label: step.label });
  if (taken && past.length < taken.depth) taken.depth = past.length;
}

/** The sheet in hand, as she found it. @type {({ number: number, depth: number } & ReturnType<typeof progressOf>) | undefined} */
let taken;

/** Keys that were meant for the next pupil's number may have changed a sheet that was finished. */
function tellOfChange() {
  const sheet = sheetInHand();
  if (!sheet || taken?.number !== sheet.number || taken.stage !== "marked") return;
  const { stage, total } = progressOf(sheet, columnsInView(sheet));
  if (stage !== "marked" || total === taken.total) return;
  const values = { name: sheetName(sheet), before: decimal(taken.total), after: decimal(total) };
  const { depth } = taken;
  const offer = button("undo-change", say("undo"), () => act(() => undoTo(depth)));
  setTimeout(() => notify(say("mark-changed", values), { offer }));
}

/** `how` she came to it says where she goes once it is marked. @type {(sheet: Studio.PileSheet | undefined, how: Studio.Desk["how"]) => void} */
export function takeSheet(sheet, how) {
  Object.assign(desk(), { sheet: sheet?.number ?? null, how });
  taken = sheet && {
    number: sheet.number,
    depth: past.length,
    ...progressOf(sheet, columnsInView(sheet)),
  };
  if (sheet && !isByQuestion()) desk().label = columnsInView(sheet)[0]?.label ?? "";
}

export const putDown = () => takeSheet(undefined, desk().how);

/** The next sheet that is still to mark, round the pile. */
export function takeNext() {
  const order = pile()?.sheets.map(({ number }) => number) ?? [];
  const at = order.indexOf(desk().sheet ?? 0);
  const others = sheetsToMark().filter(({ number }) => number !== desk().sheet);
  takeSheet(others.find(({ number }) => order.indexOf(number) > at) ?? others[0], "in order");
}

/** The sheet before or after, marked or not. @param {number} step */
export function turnSheet(step) {
  const sheets = sheetsInView();
  const at = sheets.findIndex(({ number }) => number === desk().sheet);
  takeSheet(sheets.at((at + step) % sheets.length), "in order");
}

function goOn() {
  tellOfChange();
  desk().last = desk().sheet;
  if (desk().how === "in order") takeNext();
  else putDown();
}

/** What she has not marked on it is right. @param {Studio.PileSheet} sheet */
export function finish(sheet) {
  const blank = columnsInView(sheet).filter((column) => isBlank(sheet, column));
  record(
    sheet,
    blank.map(({ label, worth }) => [label, { score: worth, given: null }]),
  );
  goOn();
}

/** @param {Studio.PileSheet} sheet */
export function toggleAbsent(sheet) {
  if (rowOf(sheet)?.absent) return record(sheet, [[ABSENT, null]]);
  const filled = pile()?.columns.filter((column) => !isBlank(sheet, column)) ?? [];
  const miss = () => {
    record(sheet, [
      ...filled.map(({ label }) => /** @type {[string, null]} */ ([label, null])),
      [ABSENT, true],
    ]);
    goOn();
  };
  if (!filled.length) return miss();
  const erase = () => {
    miss();
    redraw();
  };
  const offer = button("erase-marks", say("absent-erase"), erase);
  setTimeout(() => notify(say("absent-has-marks"), { offer }));
}

/**
 * What the pupil wrote stays beside a lesser score, unless it had been taken for right.
 * @type {(sheet: Studio.Sheet, column: Studio.Column, score: number) => Studio.Cell}
 */
function scored(sheet, { label, worth }, score) {
  const cell = rowOf(sheet)?.cells[label];
  const isKept = score < worth && cell?.score !== worth;
  return isKept ? { given: null, ...cell, score } : { score, given: null };
}

/** Without a `cell`, the mark is erased. @type {(sheet: Studio.Sheet, column: Studio.Column, cell: Studio.Cell | null) => void} */
export function setCell(sheet, { label }, cell) {
  desk().label = label;
  record(sheet, [[label, cell]]);
  if (cell && isByQuestion()) goOn();
}

/** @type {(sheet: Studio.Sheet, column: Studio.Column, share: number) => void} */
export const giveShare = (sheet, column, share) =>
  setCell(sheet, column, scored(sheet, column, column.worth * share));

/**
 * Asks the core about what she typed. The reply comes only if the same pile is still on the desk.
 * @type {(action: Record<string, unknown>, then: (reply: Studio.Reply) => void) => void}
 */
function ask(action, then) {
  const [stamp, asked] = [pile()?.stamp, markingRequest({ do: "mark", ...action })];
  inTurn(async () => {
    const reply = await run(asked);
    if (pile()?.stamp !== stamp) return;
    then(reply);
    remember();
    events.dispatchEvent(new Event("marked"));
  });
}

/** @type {(sheet: Studio.Sheet, column: Studio.Column, given: string) => void} */
function readGiven(sheet, { label }, given) {
  const place = placeOf(sheet, label);
  ask({ sheet: sheet.number, label, given }, ({ about }) => {
    const cell = rowOf(sheet)?.cells[label];
    if (cell?.given !== given || typeof cell.score === "number") return;
    verdicts.set(place + given, about?.verdict === "undone" ? "undone" : "unread");
    if (about) put(marks(), [[place, { score: about.score, given, slips: about.slips }]]);
  });
}

/** @type {(sheet: Studio.Sheet, column: Studio.Column, score: string) => void} */
function readScore(sheet, column, score) {
  const place = placeOf(sheet, column.label);
  ask({ sheet: sheet.number, label: column.label, score }, ({ about, problems }) => {
    const waiting = desk().scores.find((it) => it.place === place && it.text === score);
    if (!waiting) return;
    if (problems.length) waiting.problem = sentence(problems[0]);
    else apply([[place, about.score === null ? null : scored(sheet, column, about.score)]]);
  });
}

/** @type {(sheet: Studio.Sheet, column: Studio.Column, kind: "score" | "given") => void} */
export function startEntry(sheet, { label }, kind) {
  const text = kind === "given" ? (rowOf(sheet)?.cells[label]?.given ?? "") : "";
  Object.assign(desk(), { label, entry: { place: placeOf(sheet, label), kind, text } });
}

/** @param {string} place */
export function cellAt(place) {
  const { sheets = [], columns = [] } = pile() ?? {};
  const column = columns.find(({ label }) => place.endsWith(` ${label}`));
  const sheet = column && sheets.find((each) => placeOf(each, column.label) === place);
  return sheet && column && { sheet, column };
}

/** Records what she is typing, if anything. Whatever else she does next does this first. */
export function endEntry() {
  const { entry } = desk();
  const at = entry && cellAt(entry.place);
  if (!entry || !at) return;
  desk().entry = null;
  const { sheet, column } = at;
  const [text, cell] = [entry.text.trim(), rowOf(sheet)?.cells[column.label]];
  if (!text || (entry.kind === "given" && text === cell?.given && cell.score !== null)) return;
  if (entry.kind === "given") {
    record(sheet, [[column.label, { score: null, given: text }]]);
    return readGiven(sheet, column, text);
  }
  record(sheet, [[column.label, cell ?? null]]);
  desk().scores.push({ place: entry.place, text, problem: "" });
  readScore(sheet, column, text);
}

/** Asks again about whatever a reload or a failure of the engine left unanswered. */
export function askAgain() {
  for (const { place, text } of desk().scores) {
    const at = cellAt(place);
    if (at) readScore(at.sheet, at.column, text);
  }
  desk().scores = desk().scores.filter(({ place }) => cellAt(place));
  for (const [place, mark] of byPlace(marks())) {
    const at = cellAt(place);
    if (at && mark && mark !== true && mark.given && typeof mark.score !== "number")
      readGiven(at.sheet, at.column, mark.given);
  }
}

/**
 * Does one thing that she asked for, and leaves the focus where her next key belongs.
 * @type {(change: () => void, isByKey?: boolean) => void}
 */
export function act(change, isByKey = false) {
  endEntry();
  change();
  redraw();
  events.dispatchEvent(new CustomEvent("acted", { detail: isByKey }));
}
