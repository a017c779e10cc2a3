// Taking back whatever replaced her work, however much she has done since.
import { textOf } from "studio/dom.js";
import { button } from "studio/fields.js";
import { editsSince, marks, put } from "studio/marks.js";
import { notify } from "studio/notices.js";
import { reshaped, state } from "studio/state.js";
import { RECORD, folder, listFile, replaceFolder, setListFile } from "studio/test-job.js";
import { say } from "studio/words.js";

const MOST_STEPS = 30;

/** @param {string} text What is about to happen. */
export const snapshot = (text) => ({
  text,
  test: structuredClone(state.test),
  material: state.material,
  paper: state.paper,
  files: folder(),
  list: listFile(),
  /** The marks as they were once it had happened. @type {Studio.Row[]} */
  marksAfter: [],
});

/** @typedef {ReturnType<typeof snapshot>} Step */
/** @type {Step[][]} */
const [past, future] = [[], []];

/**
 * What she has marked since is no part of a step. If she marked sheets that were saved since, the
 * test that comes back is a revision of those.
 * @type {(step: Step, present: Step) => void}
 */
function keepMarking({ test, files, marksAfter }, present) {
  const edits = editsSince(marksAfter);
  const { sitting, marking, versions } = present.test;
  const record = present.files.get(RECORD);
  if (edits.length && record && textOf(record) !== textOf(files.get(RECORD))) {
    files.set(RECORD, record);
    const pupils = test.sitting.pupils;
    pupils.forEach((pupil, index) => {
      if (pupil.name === sitting.pupils[index]?.name) pupil.sheet ??= sitting.pupils[index].sheet;
    });
    test.sitting = structuredClone({ ...sitting, pupils, former: test.sitting.former });
    test.versions = { ...versions };
  } else if (test.sitting["is-issued"] && sitting["is-issued"]) {
    put(test.sitting.marks, edits);
    test.sitting.pass = sitting.pass;
    test.versions.marks = versions.marks;
  } else {
    return;
  }
  test.marking = structuredClone(marking);
  test.list.basis = null;
}

/**
 * What it leaves is kept, since that may be work too.
 * @type {(from: Step[], to: Step[]) => void}
 */
function travel(from, to) {
  const step = from.pop();
  if (!step) return;
  const left = snapshot(step.text);
  if (step.test.sitting.seed === left.test.sitting.seed) keepMarking(step, left);
  to.push({ ...left, marksAfter: structuredClone(step.test.sitting.marks) });
  Object.assign(state, { test: step.test, material: step.material, paper: step.paper });
  replaceFolder(step.files);
  setListFile(step.list);
  reshaped();
}

function undo() {
  travel(past, future);
  notify(say("undone"), { offer: button("redo", say("redo"), () => travel(future, past)) });
}

/** @param {string} text */
export const tellUndoable = (text) => notify(text, { offer: button("undo", say("undo"), undo) });

/** Call it once the work that `step` holds has been replaced. @param {Step} step */
export function offerUndo(step) {
  past.push({ ...step, marksAfter: structuredClone(marks()) });
  past.splice(0, past.length - MOST_STEPS);
  future.length = 0;
  reshaped();
  tellUndoable(step.text);
}

/**
 * Makes a change that replaces some of her work.
 * @type {(text: string, change: () => void) => void}
 */
export function undoably(text, change) {
  const step = snapshot(text);
  change();
  offerUndo(step);
}

export const undoButtons = () => [
  past.length > 0 && button("undo-last", say("undo"), undo, { title: past[past.length - 1].text }),
  future.length > 0 && button("redo-last", say("redo"), () => travel(future, past)),
];
