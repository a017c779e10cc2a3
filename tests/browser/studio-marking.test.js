// Marking a pile in the studio: quickly, and without losing a mark or giving it to another pupil.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import {
  NAMES,
  control,
  download,
  downloads,
  drop,
  fill,
  inZip,
  paste,
  recordIn,
  settled,
  studio,
  textOfPdf,
  workshop,
} from "./studio-page.js";
import { PHONE } from "./support.js";

const SAVE = "Save the test";
const sum = (text, formula) => `[[question]]
text = "${text}"
formula = "${formula}"
vary = { n = "101..999" }
`;
const SLIPPERY = `${sum("Twice [n]?", "2 × [n]")}points = 2
wrong = [{ formula = "[n] + 2", why = "You added two." }]
`;
const sums = (count) =>
  Array.from({ length: count }, (_, at) => sum(`[n] plus ${at + 3}?`, `[n] + ${at + 3}`));
const plan = (questions) => `format = 1\ntitle = "Sums"\n${questions.join("\n")}`;

/** A saved test, on the marking screen. */
async function marking(t, { names = NAMES, questions = [SLIPPERY, ...sums(2)], ...options } = {}) {
  const page = await studio(t, "served", options);
  page.setDefaultTimeout(60_000);
  await drop(page, "plan.toml", plan(questions));
  await control(page, "undo").waitFor();
  await paste(page, names);
  await control(page, "tab-mark").click();
  const zip = await download(page, await control(page, "save-test").innerText());
  await control(page, "find").waitFor();
  return { page, zip };
}

/** Presses each of the keys, which spaces divide, and says how many they were. */
async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  return keys.split(" ").length;
}

const roll = (page) => page.locator(".progress-of").allTextContents();
const earned = (page) => page.locator(".earned").allTextContents();
const wouldAsk = (page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
const seen = (page, number, text) => control(page, `pupil-${number}`).getByText(text).waitFor();

/** What the command line reads in a zip's gradebook. */
function resultsIn(t, zip) {
  const { passo } = workshop(t, {
    "answers.json": inZip(t, zip, "/answers.json"),
    "gradebook.xlsx": inZip(t, zip, "gradebook.xlsx"),
  });
  return JSON.parse(passo("results . --format json"));
}

const totalsIn = (t, zip) => resultsIn(t, zip).pupils.map(({ total }) => total);

async function anotherTab(page, zip) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByText("Open the test’s zip").waitFor();
  assert.doesNotMatch(await other.locator("body").innerText(), /Ana Lima|Sums/);
  await drop(other, zip.name, zip.bytes);
  await control(other, "find").waitFor();
  return other;
}

test("35 sheets take at most 250 keys and no job, and the gradebook has what she entered", async (t) => {
  const names = Array.from(
    { length: 35 },
    (_, at) => `${"ABCDEFG"[at % 7]}na ${"LMNPR"[at % 5]}eis`,
  );
  const { page } = await marking(t, { names, questions: sums(5) });
  const wrong = names.map(() => []);
  // 67 shares no factor with 175, so these are 35 different answers.
  for (let each = 0; each < 35; each++) {
    const at = (each * 67 + 11) % 175;
    wrong[Math.floor(at / 5)].push((at % 5) + 1);
  }
  const jobs = [];
  page.on("request", (request) => request.method() === "POST" && jobs.push(request.url()));
  let keys = 0;
  for (let each = 0; each < 35; each++) {
    const at = (each * 13) % 35;
    keys += await press(page, `${[...String(at + 1)].join(" ")} Enter`);
    assert.equal(await page.locator(".whose h2").innerText(), names[at]);
    keys += await press(page, [...wrong[at], "Enter"].join(" "));
  }
  t.diagnostic(`${keys} keys`);
  assert.ok(keys <= 250 && wrong.flat().length === 35);
  assert.deepEqual(jobs, []);
  await page.getByText("Still to mark: 0 of 35").waitFor();
  assert.ok(await wouldAsk(page));
  const { pupils } = resultsIn(t, await download(page, SAVE));
  assert.deepEqual(
    pupils.map(({ name, total, missed }) => [name, total, missed]),
    names.map((name, at) => [name, 5 - wrong[at].length, wrong[at].toSorted()]),
  );
  assert.ok(!(await wouldAsk(page)));
});

test("slips, part marks, typed answers, absence and undo, with the engine or without", async (t) => {
  const { page } = await marking(t);
  await press(page, "d e b Enter Escape");
  assert.deepEqual(await roll(page), ["to mark", "to mark", "to mark"]);
  await press(page, "1 Enter a ArrowDown =");
  await page.keyboard.type(await page.locator(".expected strong").nth(1).innerText());
  await press(page, "Enter ArrowDown , 7 Enter Enter");
  await page.locator(".latest .mistake").getByRole("button").click();
  assert.deepEqual(await earned(page), ["0 / 2", "1 / 1", "7? / 1"]);
  await press(page, ", 0 , 5 Enter Enter");
  await seen(page, 1, "1.5 / 4");
  await press(page, "1 Enter -");
  await page.getByText("This sheet has marks").waitFor();
  await press(page, "Escape 2 Enter Enter Control+z");
  assert.deepEqual(await earned(page), ["– / 2", "– / 1", "– / 1"]);
  await press(page, "-");

  await page.route("**/job", (route) => route.fulfill({ body: "" }));
  await press(page, "3 Enter / ArrowDown = 5 Enter Enter");
  assert.deepEqual(await roll(page), ["1.5 / 4", "absent", "unfinished"]);
  await page.unroute("**/job");
  await page.reload();
  await seen(page, 3, "2 / 4");
  const zip = await download(page, SAVE);
  assert.deepEqual(totalsIn(t, zip), [1.5, null, 2]);
  assert.equal(resultsIn(t, zip).questions[0].slips[0].pupils, 1);
  await page.evaluate(() => localStorage.clear());
  assert.deepEqual(await roll(await anotherTab(page, zip)), ["1.5 / 4", "absent", "2 / 4"]);
});

test("a number that is two pupils' is not guessed, and twelve questions have a key each", async (t) => {
  const names = ["Nº;Nome", "2;Ana Lima", "3;Ana Lúcia Reis", "5;Caio Sá"];
  const page = await studio(t, "served");
  await drop(page, "plan.toml", plan(sums(12)));
  await control(page, "undo").waitFor();
  await control(page, "pasted").fill(names.join("\n"));
  await page.locator(".pupils > li").nth(2).waitFor({ state: "attached" });
  const { sheets } = recordIn(t, await download(page, "Save this test"));
  await control(page, "go-marking").click();
  await control(page, "find").waitFor();
  await press(page, "2 Enter");
  assert.equal(await page.locator(".roll li").count(), 2);
  assert.equal(await page.locator(".whose").count(), 0);
  await press(page, "ArrowDown Enter 0 w Enter 3 Enter");
  assert.equal(await page.locator(".whose h2").innerText(), "3. Ana Lúcia Reis");
  await press(page, "Escape a n a Enter Space l u Enter Enter");
  await press(page, `${[...sheets[2].code].join(" ")} Enter q Enter`);
  const { pupils } = resultsIn(t, await download(page, SAVE));
  assert.deepEqual(
    pupils.map(({ missed }) => missed),
    [[10, 12], [], [11]],
  );
});

test("a digit is always its question, and a code that several share lists them", async (t) => {
  const item = (factor) =>
    `[[question.part]]\ntext = "Times ${factor}?"\nformula = "${factor} × [n]"\n`;
  const items = `[[question]]\nvary = { n = "11..99" }\ntext = "Take [n]."\n${item(2)}${item(3)}`;
  const { page, zip } = await marking(t, { questions: ["versions = 2", items, ...sums(1)] });
  const { sheets } = recordIn(t, zip);
  const shared = sheets.find((one) => sheets.some((it) => it !== one && it.code === one.code));
  await control(page, "find").fill(shared.code);
  await press(page, "Enter");
  assert.equal(await page.locator(".roll li").count(), 2);
  await press(page, "ArrowDown Enter 2 q");
  assert.deepEqual(await page.locator(".answer > .label").allTextContents(), ["1a", "1b", "2"]);
  assert.deepEqual(
    (await earned(page)).map((text) => text[0]),
    ["–", "0", "0"],
  );
});

test("a name or a number typed over an open sheet changes no mark unseen", async (t) => {
  const { page } = await marking(t, { names: ["Caio Sá", "Ana Lima", "Débora Reis"] });
  await press(page, "1 Enter Enter 1 Enter a n a Enter");
  assert.equal(await page.locator(".whose h2").innerText(), "Ana Lima");
  assert.deepEqual(await roll(page), ["4 / 4", "to mark", "to mark"]);
  await press(page, "Escape 1 Enter 3 2 Enter");
  await page.getByText("The mark of Caio Sá changed from 4 to 2.").waitFor();
  await control(page, "undo-change").click();
  await seen(page, 1, "4 / 4");
});

test("a share is a score, and the pass mark is saved with the test", async (t) => {
  const { page } = await marking(t);
  await press(page, "1 Enter , 7 0 % Enter Enter");
  await seen(page, 1, "3.4 / 4");
  await download(page, SAVE);
  await control(page, "view-results").click();
  assert.ok(!(await wouldAsk(page)));
  await control(page, "pass").fill("3.5");
  assert.ok(await wouldAsk(page));
  const other = await anotherTab(page, await download(page, SAVE));
  await control(other, "view-results").click();
  await other.getByText("The pass mark is 3.5 out of 4").waitFor();
  assert.equal(await other.getByRole("cell", { name: "to mark" }).count(), 2);
});

test("a pass mark that was not saved comes back with the same zip", async (t) => {
  const { page } = await marking(t);
  await press(page, "1 Enter Enter");
  await control(page, "view-results").click();
  await control(page, "pass").fill("2");
  const zip = await download(page, SAVE);
  await control(page, "pass").fill("3.5");
  const other = await anotherTab(page, zip);
  await other.getByText("The pass mark is the last one that you typed").waitFor();
  await control(other, "view-results").click();
  await other.getByText("The pass mark is 3.5 out of 4").waitFor();
  await control(other, "pass").fill("1");
  await page.getByText("The pass mark is 1 out of 4").waitFor();
  assert.equal(await control(page, "pass").inputValue(), "1");
});

test("the page's language changes neither a saved test nor her place in marking it", async (t) => {
  const { page } = await marking(t);
  await press(page, "1 Enter Enter");
  await control(page, "page-language").selectOption("pt-BR");
  await seen(page, 2, "a corrigir");
  await seen(page, 1, "4 / 4");
});

test("question by question, each answer takes one key, with the model answer in sight", async (t) => {
  const reasons = `[[question]]\ntext = "Why is it even?"\nsolution = "It is twice a whole number."\n`;
  const { page } = await marking(t, { questions: [SLIPPERY, reasons] });
  await control(page, "view-questions").click();
  await press(page, "Enter a Space");
  await control(page, "next-question").click();
  await page.locator(".model").getByText("It is twice a whole number.").waitFor();
  await press(page, "/ Enter Enter");
  assert.deepEqual(totalsIn(t, await download(page, SAVE)), [2.5, 1, 1]);
});

test("marks come back to a reopened or older file, and two tabs share them, with no name or key kept", async (t) => {
  const { page, zip } = await marking(t);
  await press(page, "1 Enter =");
  const answer = await page.locator(".expected strong").first().innerText();
  await page.keyboard.type(answer);
  await press(page, "Enter Enter");
  await seen(page, 1, "4 / 4");
  const older = await download(page, SAVE);
  await control(page, "find").focus();
  await press(page, "1 Enter 2 Enter 2 Enter 1 Enter");
  const kept = await page.evaluate(() => Object.values(localStorage).join());
  assert.match(kept, /score/);
  for (const secret of ["Ana", "Sums", `"${answer}"`]) assert.ok(!kept.includes(secret), secret);

  const second = await anotherTab(page, zip);
  await second.getByText("newer marks for 2 sheets").waitFor();
  await press(second, "3 Enter 3 Enter");
  await seen(page, 3, "3 / 4");
  await second.close();
  const third = await anotherTab(page, older);
  await page.close();
  assert.deepEqual(await roll(third), ["3 / 4", "2 / 4", "3 / 4"]);
  await control(third, "prefer-file").click();
  assert.deepEqual(totalsIn(t, await download(third, SAVE)), [4, 2, 3]);
});

test("a gradebook, a revision, an undo and a new test leave each mark with its pupil", async (t) => {
  const { page, zip } = await marking(t);
  await press(page, "1 Enter 1 Enter");
  const gradebook = inZip(t, await download(page, SAVE), "gradebook.xlsx");
  await control(page, "pupil-1").click();
  await press(page, "1 Enter");
  await drop(page, "marks.xlsx", gradebook);
  await seen(page, 1, "2 / 4");
  await control(page, "pupil-2").click();
  await press(page, "3 Enter");
  await control(page, "tab-test").click();
  await control(page, "undo-last").click();
  await control(page, "tab-mark").click();
  await seen(page, 1, "4 / 4");
  assert.deepEqual(await roll(page), ["4 / 4", "3 / 4", "to mark"]);

  await control(page, "tab-test").click();
  await paste(page, ["Abel Neto", ...NAMES]);
  await control(page, "question.0-down").dispatchEvent("click");
  await control(page, "tab-mark").click();
  await download(page, await control(page, "save-test").innerText());
  await control(page, "pupil-2").click();
  assert.deepEqual(await earned(page), ["1 / 1", "2 / 2", "0 / 1"]);
  await press(page, "Escape 3 Enter 2 Enter");
  await control(page, "tab-test").click();
  await control(page, "question.2-remove").dispatchEvent("click");
  await control(page, "undo-last").click();
  await control(page, "new-test").click();
  await page.getByText("A new test was started.").waitFor();
  await control(page, "undo-last").click();
  assert.deepEqual(totalsIn(t, await download(page, "Save this test")), [null, 4, 3, 2]);
  await control(page, "new-test").click();
  await page.getByText("A new test was started.").waitFor();
  assert.deepEqual(totalsIn(t, await download(page, "Save this test")), [null, null, null, null]);
  await drop(page, zip.name, zip.bytes);
  await page.getByText("newer marks for 2 sheets").waitFor();
});

test("undoing an edit from before the test was saved keeps the marks made since", async (t) => {
  const page = await studio(t, "served");
  await drop(page, "plan.toml", plan(sums(3)));
  await control(page, "undo").waitFor();
  await paste(page);
  await control(page, "question.2-remove").dispatchEvent("click");
  await download(page, "Save this test");
  await control(page, "go-marking").click();
  await control(page, "pupil-2").click();
  await press(page, "1 Enter");
  await control(page, "tab-test").click();
  await control(page, "undo-last").click();
  await download(page, "Save this test");
  await control(page, "go-marking").click();
  await control(page, "pupil-2").click();
  assert.deepEqual(await earned(page), ["0 / 1", "1 / 1", "– / 1"]);
});

test("the results give the slips, the report, the column and a retake of what each missed", async (t) => {
  const { page } = await marking(t);
  await press(page, "1 Enter Enter 2 Enter a Enter 3 Enter -");
  await control(page, "view-results").click();
  await page.getByText("2.4 out of 4. Reached it: 1. Below it: 1. Absent: 1.").waitFor();
  await control(page, "pass").fill("x");
  await page.locator("#told-pass .mistake").waitFor();
  await control(page, "pass").fill("3");
  await page.getByText("is 3 out of 4").waitFor();
  const slips = await download(page, "A slip for each pupil (PDF)");
  assert.match(textOfPdf(slips.bytes), /Bruno[^]*You added two/);
  assert.match(textOfPdf((await download(page, "Report for you (PDF)")).bytes), /Débora/);
  await control(page, "copy-register").click();
  await page.getByText("The marks were copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "4\n2\n\n");
  await page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject()));
  await control(page, "copy-register").click();
  assert.equal(await control(page, "register").inputValue(), "4\n2\n\n");
  assert.match((await download(page, "Gradebook (Excel)")).name, /gradebook\.xlsx$/);

  await control(page, "missed").check();
  await control(page, "make-retake").click();
  await control(page, "choose-absent").waitFor();
  const ticked = () =>
    Promise.all([1, 2, 3].map((number) => control(page, `sheet-${number}`).isChecked()));
  assert.deepEqual(await ticked(), [false, true, false]);
  assert.equal(await fill(page, "title", "Again"), "fresh");
  const [retake, sheets] = await downloads(page, "Download the sheets (PDF)");
  assert.match(textOfPdf(sheets.bytes), /Bruno[^]*Twice/);
  assert.doesNotMatch(textOfPdf(sheets.bytes), /plus|Ana/);
  await control(page, "choose-absent").click();
  await page.locator('[data-focus="sheet-3"]:checked').waitFor();
  assert.deepEqual([await ticked(), await settled(page)], [[false, true, true], "fresh"]);

  await control(page, "tab-mark").click();
  await drop(page, retake.name, retake.bytes);
  await page.getByText("Still to mark: 1 of 1").waitFor();
  await press(page, "2 Enter");
  assert.deepEqual(await earned(page), ["– / 2"]);
  await press(page, "Enter");
  assert.deepEqual(totalsIn(t, await download(page, SAVE)), [2]);
});

const THUMB = {
  colorScheme: "dark",
  viewport: PHONE,
  locale: "pt-BR",
  hasTouch: true,
  isMobile: true,
};

for (const [looks, options] of [
  ["light on a laptop", {}],
  ["dark on a phone, in Portuguese", THUMB],
]) {
  test(`marking fits, and axe finds nothing, ${looks}`, async (t) => {
    const drawn = '[[question]]\nkind = "life.next"\n';
    const { page } = await marking(t, { questions: [SLIPPERY, drawn, ...sums(1)], ...options });
    await page.evaluate(axe.source);
    const audit = async (screen) => {
      // Otherwise axe takes whichever button has scrolled half under these for a small one.
      const still = await page.addStyleTag({ content: ".finishing, .whose { position: static }" });
      const { violations } = await page.evaluate(() =>
        window.axe.run({ preload: false, rules: { "target-size": { enabled: true } } }),
      );
      await still.evaluate((style) => style.remove());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${screen}: ${id}: ${nodes[0].html}`),
        [],
      );
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      assert.ok(width <= page.viewportSize().width, screen);
    };
    await audit("the roll");
    await control(page, "pupil-2").click();
    await control(page, "slip-1-0").click();
    assert.ok(await page.locator(".expected img").evaluate((image) => image.naturalWidth > 0));
    await control(page, "given-3").click();
    await audit("a sheet");
    await control(page, "finish").click();
    const isTyping = await page.evaluate(() => document.activeElement.matches("input"));
    assert.equal(isTyping, options !== THUMB);
    await control(page, "view-questions").click();
    await audit("a question");
    await control(page, "view-results").click();
    await control(page, "make-retake").waitFor();
    await audit("the results");
  });
}
