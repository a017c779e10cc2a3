// The page's frame: what to make, in which language, and files that are dropped on it.
import { h, refill, textOf } from "studio/dom.js";
import { button, menu, spot } from "studio/fields.js";
import { showDialog } from "studio/gallery.js";
import { lesson } from "studio/lesson.js";
import { onKey } from "studio/marking-keys.js";
import { showMarking } from "studio/marking.js";
import { askEarly, follow, made, result, showMaker } from "studio/result.js";
import { followLink } from "studio/sharing.js";
import { events, reshaped, state } from "studio/state.js";
import { test } from "studio/test.js";
import { view } from "studio/view.js";
import { languageNames, say, speak } from "studio/words.js";

const MAKERS = new Map(Object.entries({ test, lesson, view }));
const TABS = ["test", "mark", "lesson", "view"];
const header = h("header");
const form = h("div", { class: "form" });

const currentTab = () => TABS.find((tab) => location.hash.split("=")[0] === `#${tab}`) ?? "test";
const current = () => MAKERS.get(currentTab()) ?? test;
const isMarking = () => currentTab() === "mark";
/** Jobs run in turn, so a preview behind the editor would only hold up the editor's own. */
const wantsPreview = () => !isMarking() && !document.querySelector("dialog.pattern[open]");

/** @param {string} tag */
function changeLanguage(tag) {
  // Sheets that may be printed already keep their language.
  if (state.material === state.lang && !state.test.sitting["is-issued"]) state.material = tag;
  state.lang = tag;
  speak(tag);
  reshaped();
}

async function showLicences() {
  const reply = await made({ job: { job: "licences" } });
  if (reply)
    showDialog(
      say("licences"),
      say("close"),
      h("pre", { lang: "en" }, textOf(reply.files.get("licences.txt"))),
    );
}

function draw() {
  const tab = (/** @type {string} */ name) =>
    h(
      "a",
      {
        href: `#${name}`,
        "aria-current": name === currentTab() && "page",
        "data-focus": `tab-${name}`,
      },
      say(`tab-${name}`),
    );
  refill(header, [
    h("h1", {}, "Passo"),
    h("nav", { "aria-label": say("tabs") }, TABS.map(tab)),
    menu(languageNames(), state.lang, changeLanguage, {
      "aria-label": say("page-language"),
      "data-focus": "page-language",
    }),
  ]);
  document.body.dataset.drop = say("drop");
  if (isMarking()) return showMarking(form);
  const top = form.scrollTop;
  refill(form, [
    spot("", {}),
    ...current().form(),
    h(
      "p",
      { class: "closing" },
      `${say("private")} `,
      button("licences", say("licences"), showLicences),
    ),
  ]);
  form.scrollTop = top;
  showMaker(current());
}

function arrive() {
  followLink();
  form.scrollTop = 0;
  draw();
  if (!isMarking()) follow("");
}

/** @param {DragEvent} event */
function onDrag(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.toggle("dropping", event.type === "dragover");
  if (event.type !== "drop") return;
  for (const file of event.dataTransfer.files) current().take(file);
}

document.getElementById("studio")?.append(header, h("main", {}, form, result));
events.addEventListener("reshape", () => {
  if (wantsPreview()) askEarly(test);
  draw();
});
events.addEventListener("change", (event) => {
  if (wantsPreview()) follow(/** @type {CustomEvent<string>} */ (event).detail);
});
addEventListener("hashchange", arrive);
addEventListener("keydown", (event) => {
  if (isMarking()) return onKey(event);
  // The browser's own print would give sheets whose key is nowhere.
  if (current() !== test || event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  test.print();
});
for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
  addEventListener(type, onDrag);
addEventListener("click", ({ target }) => {
  for (const open of document.querySelectorAll(".others[open]"))
    if (!open.contains(/** @type {Node} */ (target))) open.removeAttribute("open");
});
arrive();
