// Saving a test, and taking its sheets. No sheet or key leaves without the zip that is the test.
import { picture } from "studio/dom.js";
import { adopt, areMarksSaved, hasMarks, marks, marksVersion } from "studio/marks.js";
import { notify } from "studio/notices.js";
import { sentence } from "studio/problems.js";
import { made, printOnly, save } from "studio/result.js";
import { reshaped, state, wholeClass } from "studio/state.js";
import { RECORD, inTurn, isSaved, request, setInFolder, version } from "studio/test-job.js";
import { say } from "studio/words.js";

const ZIP = "test.zip";
const GRADEBOOK = "gradebook.xlsx";
const WORD_SHEETS = "worksheets.docx";

/**
 * The last files that were made, as one job makes several.
 * @type {{ of: string, reply?: Studio.Reply }}
 */
let kept = { of: "" };
let isBusy = false;

/**
 * The marks are in the class's gradebook, and choose the questions of some retakes.
 * @type {(aim: Studio.Aim, format: string) => string}
 */
function keyOf(aim, format) {
  const isWhole = aim.kind === "class";
  return JSON.stringify([
    version(),
    isWhole || aim,
    format,
    (isWhole || aim.missed) && marksVersion(),
  ]);
}

/** @type {(reply: Studio.Reply, file: string) => string} */
function handOver({ about, files }, file) {
  const bytes = files.get(file);
  if (!bytes) return "";
  save(bytes, about.names[file]);
  return about.names[file];
}

/**
 * Gives what she was told, unless the zip could not be made or she went on to another test
 * meanwhile.
 */
async function saveTest() {
  const { test } = state;
  const before = version();
  const { sitting } = test;
  const pupils = [...test.sitting.pupils];
  const sent = structuredClone(marks());
  const reply = await made(request({ do: "give", what: "zip" }, { aim: wholeClass() }));
  if (!reply) return undefined;
  const name = handOver(reply, ZIP);
  if (state.test !== test || test.sitting !== sitting) return undefined;
  const { isDealt, sitting: issued } = reply.about;
  const isUnchanged = version() === before;
  if (isDealt) {
    pupils.forEach((pupil, index) => (pupil.sheet = issued.pupils[index].sheet));
    Object.assign(sitting, {
      seed: issued.seed,
      "is-issued": true,
      claim: null,
      revision: issued.revision,
    });
    setInFolder(RECORD, reply.files.get(RECORD));
  }
  test.versions.marks = marksVersion(issued);
  adopt(sent, issued.marks);
  test.versions.safe = isUnchanged ? version() : before;
  if (isDealt) test.versions.saved = test.versions.safe;
  if (isDealt && isUnchanged && areMarksSaved()) kept = { of: keyOf(wholeClass(), "pdf"), reply };
  reshaped();
  // The form stops saying which sheets are new once they are saved, and she has yet to print them.
  const news = reply.warnings
    .filter(({ key }) => key === "revision-codes")
    .map((warning) => sentence(warning));
  const told = [say(isDealt ? "test-saved" : "draft-saved", { name }), ...news].join(" ");
  notify(told, {});
  return told;
}

/** A retake has a key of its own, and so a zip of its own. */
async function saveRetake() {
  const { aim, versions } = state.test;
  const key = keyOf(aim, "pdf");
  const reply = await made(request({ do: "give", what: "zip" }));
  if (!reply) return undefined;
  kept = { of: key, reply };
  versions.retake = key;
  return say("test-saved", { name: handOver(reply, ZIP) });
}

const presentAim = () => state.test.aim;

/**
 * Saves what is not yet saved, and then acts.
 * @type {(act: () => Promise<string | void>, advice?: string, aimOf?: () => Studio.Aim) => Promise<void>}
 */
async function onceSaved(act, advice, aimOf = presentAim) {
  if (isBusy) return;
  isBusy = true;
  await inTurn(async () => {
    let told;
    // If she types while it is being saved, the zip is no longer that of the sheets.
    while (!isSaved()) {
      told = await saveTest();
      if (!told || (!isSaved() && state.test.versions.safe === version())) return;
    }
    const aim = aimOf();
    if (aim.kind === "retake" && state.test.versions.retake !== keyOf(aim, "pdf")) {
      told = await saveRetake();
      if (!told) return;
    }
    const name = await act();
    const more = [told, advice].filter(Boolean).join(" ");
    if (more && name) notify(`${say("downloaded", { name })}. ${more}`, {});
  }).finally(() => (isBusy = false));
}

/** @type {(file: string, format: string, aimOf?: () => Studio.Aim) => Promise<void>} */
const give = (file, format, aimOf = presentAim) =>
  onceSaved(
    async () => {
      const key = keyOf(aimOf(), format);
      const reply =
        kept.of === key
          ? kept.reply
          : await made(request({ do: "give", what: "files", format }, { aim: aimOf() }));
      if (!reply) return "";
      kept = { of: key, reply };
      return handOver(reply, file);
    },
    file === WORD_SHEETS ? say("word-leaves") : "",
    aimOf,
  );

/** @type {(pages: Map<string, Studio.Bytes>, name: string) => Promise<HTMLImageElement[]>} */
export const pagesOf = (pages, name) =>
  Promise.all(
    [...pages.values()].map((svg, index) => picture(svg, say("page", { name, number: index + 1 }))),
  );

export const printTest = () =>
  onceSaved(async () => {
    const reply = await made(request({ do: "give", what: "pages", side: state.shown.side }));
    if (reply) printOnly(await pagesOf(reply.files, ""), state.paper);
  });

export const saveNow = () => inTurn(saveTest);

/** @type {(label: string, file: string, format?: string) => Studio.Action} */
const offer = (label, file, format = "pdf") => ({
  label: say(label),
  act: () => give(file, format),
});

export const giveGradebook = () => give(GRADEBOOK, "pdf", wholeClass);

export const sheetsOffer = () => offer("get-sheets", "worksheets.pdf");
export const keyOffer = () => offer("get-key", "answers.pdf");

export const offers = () => [
  {
    label: say("get-all"),
    act: () => inTurn(state.test.aim.kind === "retake" ? saveRetake : saveTest),
  },
  keyOffer(),
  offer("get-grid", "grid.pdf"),
  offer("get-gradebook", GRADEBOOK),
  offer("get-sheets-word", WORD_SHEETS, "docx"),
  offer("get-key-word", "answers.docx", "docx"),
  offer("get-moodle", "moodle.xml", "moodle"),
  offer("get-qti", "qti.zip", "qti"),
];

/**
 * Whether closing the tab would lose work. The language and the paper are shared with the lessons,
 * and are none.
 */
export function isAtRisk() {
  const work = (/** @type {string} */ text) =>
    text.replace(/^\[\{"language":"[^"]*","paper":"[^"]*"/, "");
  return work(state.test.versions.safe) !== work(version()) || (hasMarks() && !areMarksSaved());
}

state.test.versions.safe ||= version();
addEventListener("beforeunload", (event) => isAtRisk() && event.preventDefault());
