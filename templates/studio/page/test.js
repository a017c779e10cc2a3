// Making a test or a worksheet. Its preview is one pupil's pages.
import { classSection } from "studio/class-list.js";
import { fromBase64, h, picture, refill, textOf } from "studio/dom.js";
import {
  button,
  fileButton,
  grid,
  materialField,
  menu,
  menuField,
  paperField,
  row,
  section,
  spot,
  tick,
} from "studio/fields.js";
import { HEAD, headSection } from "studio/head.js";
import { askHints } from "studio/hints.js";
import { notify } from "studio/notices.js";
import { questionsSection, untouchedPuzzle } from "studio/questions.js";
import { changed, events, reshaped, state, usualQuestions } from "studio/state.js";
import { aimSections, fileSection, sheetName } from "studio/test-file.js";
import { isAtRisk, keyOffer, offers, pagesOf, printTest, sheetsOffer } from "studio/test-giving.js";
import { attachments, inTurn, request, setInFolder } from "studio/test-job.js";
import { take } from "studio/test-opening.js";
import { undoably } from "studio/undo.js";
import { kindNamed, known, puzzleNamed, say, titlesOf } from "studio/words.js";

const SWITCHES = /** @type {const} */ (["pages", "single-sided", "large-print"]);
const USUAL_VERSIONS = ["2", "3", "4", "5", "6"];
/** The keys that a message may quote, each of which is also the string of its field's label. */
const LABELLED = [
  "text",
  "formula",
  "answer",
  "solution",
  "lines",
  "unit",
  "places",
  "choices",
  "wrong",
  "why",
  "points",
  "instructions",
  "level",
  "logo",
  "columns",
  "versions",
];

const chooser = h("div", { class: "chooser" });
const paperCount = h("span", { class: "fact" });
/** @type {Studio.Sheet[]} */
let sheets = [];
/** The field that she last changed, until the preview has gone to it. */
let written = "";

events.addEventListener(
  "change",
  (event) => (written = /** @type {CustomEvent<string>} */ (event).detail),
);

/** @param {string} field */
const questionAt = (field) => Number(/^question\.(\d+)/.exec(field)?.[1]);

function versionsField() {
  const { plan } = state.test;
  const counts = [...new Set([...USUAL_VERSIONS, plan.versions])].filter(Boolean);
  const options = counts.map(
    (count) =>
      /** @type {[string, string]} */ ([count, say("versions-count", { count: Number(count) })]),
  );
  return menuField(
    "versions",
    say("versions"),
    [["", say("versions-each")], ...options],
    plan.versions,
    (count) => (plan.versions = count),
    { hint: say("versions-hint") },
  );
}

function paperSection() {
  const { plan } = state.test;
  const switchOf = (/** @type {typeof SWITCHES[number]} */ key) =>
    spot(
      key,
      {},
      tick(key, say(key), Boolean(plan[key]), (isOn) => {
        // Sheets that may be printed already keep their questions.
        const puzzle = key === "pages" && !state.test.sitting["is-issued"] && untouchedPuzzle();
        plan[key] = isOn;
        if (puzzle) plan.question = usualQuestions(puzzle, isOn);
        reshaped(key);
        if (puzzle) notify(say("questions-fitted", { count: plan.question.length }));
      }),
    );
  const remover = (/** @type {string} */ name) =>
    button(
      `remove-${name}`,
      say("remove"),
      () => undoably(say("file-removed", { name }), () => setInFolder(name)),
      { "aria-label": say("remove-file", { name }) },
    );
  const added = attachments()
    .filter(([name]) => name !== plan.logo)
    .map(([name]) => row(h("span", {}, name), remover(name)));
  const columns = spot(
    "columns",
    {},
    tick("columns", say("columns"), plan.columns === "2", (isOn) => {
      plan.columns = isOn ? "2" : "";
      changed("columns");
    }),
  );
  return section(
    say("paper"),
    columns,
    SWITCHES.map(switchOf),
    grid(versionsField(), paperField(), materialField("language")),
    spot(
      "font",
      {},
      row(
        fileButton("font-file", say("font"), ".ttf,.otf,.ttc", take),
        h("small", {}, say("font-hint")),
      ),
      added,
    ),
  );
}

function showChooser() {
  const { shown } = state;
  const go = (/** @type {number} */ sheet) => {
    shown.sheet = (sheet + sheets.length) % sheets.length;
    showChooser();
    changed();
  };
  const disabled = sheets.length < 2;
  refill(chooser, [
    button("previous", "‹", () => go(shown.sheet - 1), { "aria-label": say("previous"), disabled }),
    menu(
      sheets.map((sheet, index) => [String(index), sheetName(sheet)]),
      String(shown.sheet),
      (index) => go(Number(index)),
      { "aria-label": say("sheet-of"), "data-focus": "sheet" },
    ),
    button("next", "›", () => go(shown.sheet + 1), { "aria-label": say("next"), disabled }),
  ]);
}

function sideSwitch() {
  const { shown } = state;
  const side = (/** @type {string} */ name) =>
    tick(
      `side-${name}`,
      h("span", {}, say(`side-${name}`)),
      shown.side === name,
      () => {
        shown.side = name;
        reshaped();
      },
      "side",
    );
  return h(
    "div",
    { class: "switch", role: "radiogroup", "aria-label": say("side") },
    side("sheet"),
    side("key"),
  );
}

/**
 * Scrolls to what she is writing, unless it is in sight.
 * @type {(stage: HTMLElement, pages: Studio.Bytes[], images: HTMLElement[]) => void}
 */
function goToWritten(stage, pages, images) {
  const starts = pages.flatMap((svg, index) => {
    const shares =
      /data-questions="([^"]+)"/.exec(textOf(svg.subarray(0, 1000)))?.[1].split(" ") ?? [];
    return shares.map(
      (share) => images[index].offsetTop + Number(share) * images[index].offsetHeight,
    );
  });
  const top = [...HEAD, "logo", "instructions"].includes(written) ? 0 : starts[questionAt(written)];
  if (top < stage.scrollTop || top > stage.scrollTop + stage.clientHeight / 2)
    stage.scrollTop = top - 24;
  written = "";
}

/**
 * One for a question, or for each of its items.
 * @type {(answers: { answer: unknown, reading: string | null }[], index: number) => void}
 */
function showAnswers(answers, index) {
  answers.forEach(({ answer, reading }, item) => {
    const output =
      document.getElementById(`answer-question.${index}.part.${item}`) ??
      document.getElementById(`answer-question.${index}`);
    output?.replaceChildren(
      answer === null ? "" : say("answer-here", { answer: reading ?? String(answer) }),
    );
  });
}

const isWholeClass = () => state.test.aim.kind === "class";

/** @type {Studio.Maker} */
export const test = {
  form: () => [
    fileSection(),
    ...(isWholeClass()
      ? [classSection(), questionsSection(), headSection(), paperSection()]
      : aimSections()),
  ],
  tools() {
    showChooser();
    return [chooser, sideSwitch(), paperCount];
  },
  async example() {
    const packed = known.examples[state.material];
    if (!packed || isAtRisk() || state.test.sitting["is-issued"]) return undefined;
    const svg = new Blob([fromBase64(packed)])
      .stream()
      .pipeThrough(new DecompressionStream("gzip"));
    return picture(new Uint8Array(await new Response(svg).arrayBuffer()), say("example-sheet"));
  },
  ready: () => inTurn(askHints),
  preview: () => request({ do: "give", what: "pages", ...state.shown }, { chance: "" }),
  async show({ about, files: pages }, stage) {
    const isSame =
      JSON.stringify(sheets.map(sheetName)) === JSON.stringify(about.sheets.map(sheetName));
    sheets = about.sheets;
    state.shown.sheet = Math.min(state.shown.sheet, sheets.length - 1);
    const images = await pagesOf(pages, sheetName(sheets[state.shown.sheet]));
    stage.replaceChildren(...images.map((image) => Object.assign(image, { className: "page" })));
    goToWritten(stage, [...pages.values()], images);
    if (!isSame || chooser.querySelector("select")?.value !== String(state.shown.sheet))
      showChooser();
    if (about.paper)
      paperCount.textContent = say(about.isSingleSided ? "paper-front" : "paper-both", {
        count: about.paper,
      });
    about.answers.forEach(showAnswers);
  },
  outdate() {
    for (const stale of [paperCount, ...document.querySelectorAll(".questions output")])
      stale.replaceChildren();
  },
  fieldOf: ({ file }) => file ?? undefined,
  labels(field) {
    const question = state.test.plan.question[questionAt(field)];
    const puzzle = puzzleNamed(question?.puzzle || question?.kind.split(".")[0]);
    const own = Object.fromEntries([
      ...LABELLED.map((key) => [key, say(key)]),
      ...HEAD.map((key) => [key, say(`head-${key}`)]),
    ]);
    return {
      ...own,
      ...titlesOf([
        ...(puzzle?.presets ?? []),
        ...(kindNamed(question?.kind ?? "")?.pins ?? puzzle?.params ?? []),
      ]),
    };
  },
  main: () => (state.shown.side === "key" ? keyOffer() : sheetsOffer()),
  print: printTest,
  offers,
  take,
};
