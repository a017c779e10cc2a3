// The pile: every sheet of the saved test with its answers, fetched once so that marking never waits.
import { base64Of } from "studio/dom.js";
import { run } from "studio/engine.js";
import { button } from "studio/fields.js";
import { MARKS_KEY, reconcile } from "studio/marks-kept.js";
import {
  adopt,
  areMarksSaved,
  isFilled,
  marks,
  marksVersion,
  placeOf,
  put,
  rowOf,
} from "studio/marks.js";
import { notify } from "studio/notices.js";
import { changed, events, reshaped, state, wholeClass } from "studio/state.js";
import { inTurn, isSaved, recordVersion, request } from "studio/test-job.js";
import { say } from "studio/words.js";

/** @type {{ of: string, pile: Studio.Pile, files: Map<string, Studio.Bytes> } | null} */
let fetched = null;
let hasWarned = false;

/** That of the sheets that were last saved, if it has been fetched. */
const issued = () => (fetched?.of === recordVersion() ? fetched.pile : null);

/** She marks it only while the test is as it was saved. */
export const pile = () => (isSaved() ? issued() : null);

export const forgetPile = () => void (fetched = null);

/** @param {string} name */
export const pictureAddress = (name) =>
  `data:image/svg+xml;base64,${base64Of(fetched?.files.get(name) ?? new Uint8Array())}`;

/** Marking is of the whole class, whatever she last printed. @param {Record<string, unknown>} action */
export const markingRequest = (action) => request(action, { aim: wholeClass() });

/** Brings the browser's marks and the test's together, and says what that changed. */
function keepMarks() {
  const present = issued();
  const outcome = present && reconcile(present);
  if (outcome && !outcome.isKept && !hasWarned) {
    hasWarned = true;
    setTimeout(() => notify(say("marks-not-kept"), {}));
  }
  return outcome;
}

function recallMarks() {
  const { count = 0, replaced = [], hasPass = false } = keepMarks() ?? {};
  if (!count && !hasPass) return;
  reshaped();
  const { test } = state;
  const preferFile = () => {
    if (state.test === test) put(marks(), replaced);
    reshaped();
  };
  const told = [count && say("marks-recalled", { count }), hasPass && say("pass-recalled")];
  notify(told.filter(Boolean).join(" "), {
    offer: replaced.length
      ? button("prefer-file", say("marks-prefer-file", { count: replaced.length }), preferFile)
      : undefined,
  });
}

/**
 * Call it in turn. It gives the problem, if there is one.
 * @param {(request: Studio.Request) => Promise<Studio.Reply>} send
 */
export async function fetchPile(send = run) {
  if (issued() || !recordVersion()) return undefined;
  const { test } = state;
  const [of, sent] = [recordVersion(), structuredClone(marks())];
  const { about, files, problems } = await send(markingRequest({ do: "pile" }));
  if (problems.length || state.test !== test || recordVersion() !== of) return problems[0];
  const wereSaved = areMarksSaved();
  adopt(sent, about.marks);
  // Scoring what was typed is no work of hers.
  if (wereSaved) test.versions.marks = marksVersion();
  fetched = { of, pile: about, files };
  recallMarks();
  return undefined;
}

events.addEventListener("keep", keepMarks);
addEventListener("storage", ({ key }) => {
  if (!key?.startsWith(MARKS_KEY)) return;
  if (!issued()) inTurn(fetchPile);
  const { count, hasPass } = keepMarks() ?? {};
  if (hasPass) events.dispatchEvent(new Event("reshape"));
  if (!count && !hasPass) return;
  events.dispatchEvent(new Event("marked"));
  changed();
});

/** A score that she typed, and that the core has yet to accept. @param {string} place */
export const waitingAt = (place) => state.test.marking.scores.find((each) => each.place === place);

/** Those of its columns that a sheet has. @type {(present: Studio.Pile, sheet: Studio.PileSheet) => Studio.Column[]} */
export const columnsOf = ({ columns }, { answers }) => columns.filter((_, index) => answers[index]);

/** @type {(sheet: Studio.Sheet, column: Studio.Column) => boolean} */
export const isBlank = (sheet, { label }) =>
  !isFilled(rowOf(sheet)?.cells[label]) && !waitingAt(placeOf(sheet, label));

/**
 * How far the marking of these `columns` of a sheet has come.
 * @type {(sheet: Studio.PileSheet, columns: Studio.Column[]) => { stage: "absent" | "marked" | "begun" | "left" | "unmarked", total: number, worth: number }}
 */
export function progressOf(sheet, columns) {
  const row = rowOf(sheet);
  const scores = columns.flatMap(({ label }) => row?.cells[label]?.score ?? []);
  const sum = (/** @type {number[]} */ all) => all.reduce((total, each) => total + each, 0);
  const sums = { total: sum(scores), worth: sum(columns.map(({ worth }) => worth)) };
  if (row?.absent) return { stage: "absent", ...sums };
  if (scores.length === columns.length) return { stage: "marked", ...sums };
  if (!columns.every((column) => isBlank(sheet, column))) return { stage: "begun", ...sums };
  return { stage: sheet.hasLeft ? "left" : "unmarked", ...sums };
}

/** @type {(sheet: Studio.PileSheet, columns: Studio.Column[]) => boolean} */
export const isToMark = (sheet, columns) =>
  ["begun", "unmarked"].includes(progressOf(sheet, columns).stage);
