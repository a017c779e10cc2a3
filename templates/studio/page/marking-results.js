// What comes back from the marks: the totals, the slips and the report, and a retake.
import { focus, h, refill } from "studio/dom.js";
import { run } from "studio/engine.js";
import { button, row, section, textField, tick } from "studio/fields.js";
import { desk } from "studio/marking-desk.js";
import { printedOn } from "studio/marking-sheet.js";
import { hasMarks, marksVersion, rowOf } from "studio/marks.js";
import { notify } from "studio/notices.js";
import { columnsOf, isToMark, pile } from "studio/pile.js";
import { sentence, told } from "studio/problems.js";
import { made, save } from "studio/result.js";
import { resultsRequest, retakeFields, whoIs } from "studio/retake.js";
import { changed, events, state, wholeClass } from "studio/state.js";
import { sheetName } from "studio/test-file.js";
import { giveGradebook } from "studio/test-giving.js";
import { inTurn } from "studio/test-job.js";
import { decimal, say, sayIn } from "studio/words.js";

const MOST_SLIPS = 3;
const GROUPS = /** @type {const} */ (["below", "absent"]);

const summary = h("div", { class: "summary" });
const column = h("div");

/** The latest results, and the PDFs that were made of them. @type {{ of: string, reply?: Studio.Reply }[]} */
const [latest, printed] = [{ of: "" }, { of: "" }];

const wanted = () => JSON.stringify([pile()?.stamp, marksVersion(), state.lang]);

/** @param {number} number */
const rounded = (number) => decimal(Math.round(number * 100) / 100);

/** @param {string} file */
const givePdf = (file) =>
  inTurn(async () => {
    const of = wanted();
    const reply = printed.of === of ? printed.reply : await made(resultsRequest("pdf"));
    if (!reply) return;
    Object.assign(printed, { of, reply });
    const bytes = reply.files.get(file);
    if (bytes) save(bytes, reply.about.names[file]);
  });

/** A browser may refuse the clipboard to a page on a disk. @param {string} register */
async function copyColumn(register) {
  try {
    await navigator.clipboard.writeText(register);
    notify(say("register-copied"));
  } catch {
    const box = h("textarea", { readonly: true, rows: 8, "data-focus": "register" }, register);
    refill(column, [h("label", {}, say("register-by-hand"), box)]);
    focus("register");
    box.select();
  }
}

/** @param {Studio.Results} results */
const chosenOf = (results) =>
  GROUPS.filter((group) => desk().retake[group]).flatMap((group) => whoIs(results, group));

/** @param {Studio.Results} results */
function prepareRetake(results) {
  const { plan } = state.test;
  const sheets = (pile()?.sheets ?? [])
    .filter(({ hasLeft }) => !hasLeft)
    .map(({ number, code, name, roll }) => ({ number, code, name, roll }));
  const numbers = chosenOf(results).map(({ number }) => number);
  const { missed, level } = desk().retake;
  state.test.aim = {
    ...wholeClass(),
    kind: "retake",
    sheets,
    chosen: sheets.map(({ number }) => number).filter((number) => numbers.includes(number)),
    title: [desk().retake.below && sayIn(state.material, "retake"), plan.title]
      .filter(Boolean)
      .join(": "),
    date: plan.date,
    missed,
    level,
  };
  state.shown.sheet = 0;
  changed();
  location.hash = "#test";
}

/** @param {Studio.Results} results */
function retakeSection(results) {
  const { retake } = desk();
  const count = chosenOf(results).length;
  /** @param {typeof GROUPS[number]} group */
  const whom = (group) =>
    tick(
      `retake-${group}`,
      `${say(`retake-${group}`)} (${whoIs(results, group).length})`,
      retake[group],
      (isOn) => {
        retake[group] = isOn;
        changed();
        showSummary();
      },
    );
  return section(
    say("retake"),
    GROUPS.map(whom),
    retakeFields(retake, true),
    row(
      button("make-retake", say("retake-make", { count }), () => prepareRetake(results), {
        disabled: !count,
      }),
    ),
  );
}

/** @type {(heads: string[], rows: import("studio/dom.js").Child[][]) => HTMLElement} */
const table = (heads, rows) =>
  h(
    "table",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        heads.map((key) => h("th", { scope: "col" }, say(key))),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map((cells) =>
        h(
          "tr",
          {},
          cells.map((cell) => h("td", {}, cell)),
        ),
      ),
    ),
  );

/** @param {Studio.Results} results */
function questionsTable({ questions }) {
  /** @param {Studio.Results["questions"][number]} question */
  const line = ({ number, title, worth, mean, slips }) => [
    h(
      "div",
      {},
      `${number}. ${title ?? ""}`,
      slips
        .slice(0, MOST_SLIPS)
        .map(({ note, pupils }) => h("small", {}, `${say("pupils", { count: pupils })}: ${note}`)),
    ),
    mean === null ? "–" : `${rounded(mean)} / ${rounded(worth)}`,
  ];
  return table(["results-question", "results-mean"], questions.map(line));
}

/** @param {Studio.Results["pupils"][number]} pupil */
function pupilRow(pupil) {
  const sheet = pile()?.sheets.find(({ number }) => number === pupil.number);
  const isUnmarked = pupil.standing === "absent" && sheet && !rowOf(sheet)?.absent;
  const standing = say(isUnmarked ? "stage-unmarked" : `standing-${pupil.standing}`);
  return [
    h("div", {}, sheetName(pupil), " ", sheet && h("small", {}, printedOn(sheet))),
    pupil.total === null ? "–" : rounded(pupil.total),
    h("span", { "data-standing": pupil.standing }, standing),
  ];
}

/** @param {Studio.Results} results */
const pupilsTable = ({ pupils }) =>
  table(["results-pupil", "results-total", "results-standing"], pupils.map(pupilRow));

/** @param {Studio.Reply} reply */
function summaryOf({ about, warnings }) {
  /** @type {Studio.Results} */
  const results = about;
  const present = pile();
  const left = present?.sheets.filter((it) => isToMark(it, columnsOf(present, it))).length ?? 0;
  const count = (/** @type {string} */ standing) => whoIs(results, standing).length;
  return [
    h(
      "div",
      {},
      section(
        say("results-class"),
        h(
          "p",
          { class: "verdict" },
          say("results-counts", {
            pass: rounded(results.pass),
            worth: rounded(results["out-of"]),
            passed: count("passed"),
            below: count("below"),
            absent: count("absent"),
          }),
        ),
        left > 0 && h("p", { class: "warning" }, say("results-early", { count: left })),
        warnings.map((warning) => told(warning, "warning")),
        row(
          button("get-feedback", say("get-feedback"), () => givePdf("feedback.pdf"), {
            class: "main",
          }),
          button("get-report", say("get-report"), () => givePdf("report.pdf")),
          button("copy-register", say("register-copy"), () => copyColumn(results.register)),
          button("get-gradebook", say("get-gradebook"), giveGradebook),
        ),
        column,
      ),
      retakeSection(results),
      section(say("questions"), questionsTable(results)),
    ),
    section(say("results-pupils"), pupilsTable(results)),
  ];
}

function retry() {
  latest.of = "";
  showResults();
}

function showSummary() {
  const { reply } = latest;
  const problem = reply?.problems[0];
  const isOfPass = (problem?.field ?? problem?.file) === "pass";
  document
    .getElementById("told-pass")
    ?.replaceChildren(problem && isOfPass ? told(problem, "mistake") : "");
  document.getElementById("field-pass")?.setAttribute("aria-invalid", String(isOfPass));
  if (!isOfPass) document.getElementById("field-pass")?.removeAttribute("aria-invalid");
  if (!reply || isOfPass) return refill(summary, []);
  if (!problem) return refill(summary, summaryOf(reply));
  refill(summary, [
    h("p", { class: "mistake" }, sentence(problem), " ", button("retry", say("retry"), retry)),
  ]);
}

/** Until the results are those of her marks, the old ones cannot be used. */
export function showResults() {
  if (!hasMarks()) return refill(summary, [h("p", {}, say("results-none"))]);
  summary.inert = latest.of !== wanted();
  if (!summary.inert) return showSummary();
  inTurn(async () => {
    const of = wanted();
    if (latest.of !== of && pile()) {
      Object.assign(latest, { of, reply: await run(resultsRequest("json")) });
      column.replaceChildren();
    }
    if (pile()) showResults();
  });
}

export function resultsView() {
  const setPass = (/** @type {string} */ text) => {
    state.test.sitting.pass = text;
    events.dispatchEvent(new Event("marked"));
  };
  summary.replaceChildren();
  return h(
    "div",
    { class: "results" },
    textField("pass", say("pass"), state.test.sitting.pass ?? "", setPass, {
      placeholder: "60%",
      hint: say("pass-hint"),
    }),
    summary,
  );
}
