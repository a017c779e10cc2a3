// The result's side of the page: the preview that follows the form, and the ways to take it away.
import { checksum, h, refill } from "studio/dom.js";
import { run } from "studio/engine.js";
import { button } from "studio/fields.js";
import { notices, notify } from "studio/notices.js";
import { goToFirstMistake, sentence, showAll } from "studio/problems.js";
import { say } from "studio/words.js";

/** In milliseconds: a pause in her typing that is worth a preview, */
const PAUSE = 60;
/** a wait that is worth showing, */
const SLOW = 400;
/** and one that is worth ending for a newer preview. */
const OVERDUE = 1500;

const tools = h("div", { class: "tools" });
const stage = h("div", { class: "stage", tabindex: 0, role: "group" });
const banner = h("div", { class: "banner", role: "alert" });
const progress = h("div", { class: "progress" });
const actions = h("div", { class: "actions" });
export const result = h(
  "section",
  { class: "result" },
  tools,
  h("div", { class: "window" }, banner, stage, progress),
  notices,
  actions,
);

/** @type {Studio.Maker} */
let maker;
/** @type {Pick<Studio.Reply, "problems" | "warnings">} */
let lastTold = { problems: [], warnings: [] };
/** @type {{ since: number, stop: AbortController } | null} */
let running = null;
/** @type {{ asked: string, stop: AbortController, reply: Promise<Studio.Reply> } | null} */
let early = null;
let isWanted = false;
let isWarm = false;
let timer = 0;
let lastChange = -Infinity;
let lastField = "";

/**
 * Runs a job, and shows how it goes if it is slow.
 * @type {(request: Studio.Request, stop?: AbortController) => Promise<Studio.Reply>}
 */
export async function watched(request, stop = new AbortController()) {
  const bar = h("progress", { "aria-label": say("working") });
  const doing = h("span", { role: "status" }, say(isWarm ? "working" : "starting"));
  const line = h(
    "div",
    {},
    doing,
    bar,
    isWarm && button("cancel", say("cancel"), () => stop.abort()),
  );
  const shown = setTimeout(() => progress.append(line), isWarm ? SLOW : 0);
  /** @param {Studio.Progress} told */
  const onProgress = ({ done, total }) =>
    done ? Object.assign(bar, { max: total, value: done }) : bar.removeAttribute("value");
  const reply = await run(request, { signal: stop.signal, onProgress });
  isWarm = true;
  clearTimeout(shown);
  line.remove();
  return reply;
}

/** @param {Studio.Maker} current */
async function showExample(current) {
  const image = await current.example?.();
  if (image && maker === current && !stage.firstChild)
    stage.append(Object.assign(image, { className: "page example" }));
}

/** Draws the buttons and the problems anew, for `current`. @param {Studio.Maker} current */
export function showMaker(current) {
  if (current !== maker) {
    lastTold = { problems: [], warnings: [] };
    lastField = "";
    stage.replaceChildren();
    banner.replaceChildren();
    if (!isWarm) showExample(current);
  }
  maker = current;
  result.ariaLabel = say("result");
  stage.ariaLabel = say("result");
  refill(tools, maker.tools());
  showActions();
  showAll(maker, lastTold.problems, lastTold.warnings);
}

export function showActions() {
  const disabled = lastTold.problems.length > 0;
  const { label, act } = maker.main();
  /** @param {number} index */
  const take = (index) => {
    const chosen = maker.offers()[index];
    others.open = false;
    return "act" in chosen ? chosen.act() : download(chosen);
  };
  const offer = (/** @type {{ label: string }} */ each, /** @type {number} */ index) =>
    button(`offer-${index}`, each.label, () => take(index), { disabled });
  const closeOnEscape = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Escape") others.open = false;
  };
  /** @type {HTMLDetailsElement} */
  const others = h(
    "details",
    { class: "others", hidden: !maker.offers().length, keydown: closeOnEscape },
    h("summary", { "data-focus": "others" }, say("other-formats")),
    h("div", {}, maker.offers().map(offer)),
  );
  others.open = actions.querySelector("details")?.open ?? false;
  refill(actions, [
    button("main", label, act, { class: "main", disabled }),
    button("print", say("print"), maker.print, { disabled }),
    others,
  ]);
}

/**
 * Asks for a new preview. A mistake with no place of its own goes to `field`.
 * @param {string} field
 */
export function follow(field) {
  lastField = field || lastField;
  result.dataset.state = "busy";
  isWanted = true;
  if (isWarm && running && performance.now() - running.since > OVERDUE) running.stop.abort();
  clearTimeout(timer);
  const isTyping = performance.now() - lastChange < SLOW;
  lastChange = performance.now();
  timer = setTimeout(refresh, isTyping ? PAUSE : 0);
}

/** The same text for the same request. @param {Studio.Request} request */
function spelt(request) {
  const uploads = [...(request.files ?? [])].map(([name, bytes]) => [name, checksum(bytes)]);
  return JSON.stringify([request, uploads]);
}

/** @param {Studio.Request} request */
function begun(request) {
  const stop = new AbortController();
  return { asked: spelt(request), stop, reply: watched(request, stop) };
}

/** Has the engine begin on the preview of `current`, while the form is drawn anew. @param {Studio.Maker} current */
export function askEarly(current) {
  if (running || early || !isWarm || current !== maker) return;
  const request = maker.preview();
  if ("job" in request) early = begun(request);
}

/** @returns {Promise<Studio.Reply>} */
async function previewed() {
  const [request, guess] = [maker.preview(), early];
  early = null;
  if (!("job" in request))
    return { problems: [request], warnings: [], about: null, files: new Map() };
  const { stop, reply } = guess?.asked === spelt(request) ? guess : begun(request);
  running = { since: performance.now(), stop };
  return reply;
}

async function refresh() {
  if (running) return;
  while (isWanted) {
    running = { since: Infinity, stop: new AbortController() };
    isWanted = false;
    await maker.ready?.();
    // What she typed meanwhile must be made ready too.
    if (isWanted) continue;
    const reply = await previewed();
    if (!isWanted && !reply.problems.length) await maker.show(reply, stage);
    if (!isWanted) tell(reply);
  }
  running = null;
}

/** @param {Studio.Reply} reply */
function tell({ problems, warnings }) {
  for (const problem of problems) problem.field ??= maker.fieldOf(problem) ?? lastField;
  for (const warning of warnings) warning.field ??= maker.fieldOf(warning) ?? "";
  const first = problems[0];
  const wasOld = lastTold.problems.length > 0;
  // A failure of the engine belongs to no field.
  const isOfForm = Boolean(first?.values);
  lastTold = { problems, warnings };
  showAll(maker, isOfForm ? problems : [], warnings);
  if (first) maker.outdate?.();
  if (wasOld !== Boolean(first)) showActions();
  result.dataset.state = first ? "old" : "fresh";
  refill(
    banner,
    first
      ? [
          h(
            "p",
            {},
            stage.firstChild && h("b", {}, `${say("old")} `),
            sentence({ text: first.text }, maker.labels(first.field ?? "")),
          ),
          isOfForm
            ? button("see-mistake", say("see-mistake"), goToFirstMistake)
            : button("retry", say("retry"), () => follow("")),
        ]
      : [],
  );
}

/** The reply, unless the job failed, which she is then told. @param {Studio.Request} request */
export async function made(request) {
  const reply = await watched(request);
  if (!reply.problems.length) return reply;
  notify(sentence(reply.problems[0], maker.labels("")), {});
}

/** @param {string} name */
export const asFileName = (name) => name.replace(/[\\/:*?"<>|]/g, "-");

/** @type {(bytes: Studio.Bytes, name: string) => void} */
export function save(bytes, name) {
  const link = h("a", { href: URL.createObjectURL(new Blob([bytes])), download: asFileName(name) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  notify(say("downloaded", { name: link.download }));
}

/** The files of the last download, as one job makes several. */
let kept = { request: "", files: /** @type {Map<string, Studio.Bytes>} */ (new Map()) };

/** @param {Studio.Offer} offer */
export async function download({ request, file, saveAs, then }) {
  const asked = spelt(request);
  if (actions.ariaBusy === "true") return;
  actions.ariaBusy = "true";
  const files = kept.request === asked ? kept.files : (await made(request))?.files;
  actions.ariaBusy = "false";
  const bytes = files && [...files].find(([name]) => name.endsWith(file))?.[1];
  if (!bytes) return;
  kept = { request: asked, files };
  save(bytes, saveAs);
  then?.();
}

/**
 * Prints `pages` alone, each filling a page of `paper` if one is named.
 * @type {(pages: Node[], paper?: string) => void}
 */
export function printOnly(pages, paper) {
  document.querySelector(".printed")?.remove();
  document.body.append(
    h(
      "div",
      { class: paper ? "printed pages" : "printed" },
      paper && h("style", {}, `@page { size: ${paper}; margin: 0 }`),
      pages,
    ),
  );
  // Otherwise the browser's own Print would give these again.
  addEventListener("afterprint", () => document.querySelector(".printed")?.remove(), {
    once: true,
  });
  print();
}
