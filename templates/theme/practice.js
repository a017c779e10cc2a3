// Checks what the reader answers to a lesson's exercises. src/render/html/exercise.rs writes the controls.
(() => {
  "use strict";

  /** @typedef {{ expected: string[], mistakes: { given: string[], hint: string }[] }} Key */

  const { el, say } = Passo;
  const all = /** @type {(parent: ParentNode, selector: string) => HTMLInputElement[]} */ (Passo.all);

  /** The element of an answer that bears its name. @param {HTMLElement} answer */
  const controlOf = (answer) => all(answer, "[aria-label]")[0];

  /**
   * The numbers in a text, as the key writes them.
   * @type {(text: string, kind?: string) => string}
   */
  function numbersIn(text, kind) {
    const numbers = (text.replace(/(\d)\s*-/g, "$1 ").match(/-?\d+/g) ?? []).map(BigInt);
    if (kind === "set") numbers.sort((a, b) => Number(a - b));
    return numbers.join(" ");
  }

  /**
   * What an answer holds, or "" for nothing. "1,024" may be one number or two, so a reading that is `known` wins.
   * @type {(answer: HTMLElement, known: string[]) => string}
   */
  function read(answer, known) {
    const { kind } = answer.dataset;
    if (kind === "cells") return all(answer, "input").map((cell) => (cell.checked ? "O" : ".")).join("");
    if (kind === "choice") return all(answer, ":checked")[0]?.value ?? "";
    const text = controlOf(answer).value.normalize("NFKC").replace(/[−–]/g, "-").trim();
    const texts = [text, ...[/,(?=\d{3}\b)/g, /\.(?=\d{3}\b)/g, /[ '’](?=\d{3}\b)/g].map((mark) => text.replace(mark, ""))];
    // A long row of digits may be spaced in any way.
    if (kind === "sequence" && !known[0].includes(" ")) texts.push(text.replace(/\D/g, ""));
    const readings = texts.map((each) => numbersIn(each, kind));
    return known.find((value) => readings.includes(value)) ?? (readings[0] || text);
  }

  /**
   * How near a wrong list or drawing came. With `point`, wrong cells are ringed.
   * @type {(answer: HTMLElement, given: string, expected: string, point: boolean) => string}
   */
  function nearness(answer, given, expected, point) {
    const { kind } = answer.dataset;
    if (kind === "cells") {
      const wrong = all(answer, "input").filter((_, index) => given[index] !== expected[index]);
      if (point) for (const cell of wrong) cell.setAttribute("aria-invalid", "true");
      return say("practice-cells", { count: wrong.length }) + (point ? ` ${say("practice-cells-marked")}` : "");
    }
    const [theirs, ours] = [given.split(" "), expected.split(" ")];
    const count = kind === "set" ? ours.filter((n) => theirs.includes(n)).length : [...ours, ""].findIndex((n, index) => n !== theirs[index]);
    if (ours.length < 2 || kind === "choice" || !count) return "";
    if (count === ours.length) return say("practice-too-many");
    return say(kind === "set" ? "practice-found" : "practice-start", { count });
  }

  /** Lets a mouse paint cells by dragging, and the arrow keys walk among them. @param {HTMLElement} grid */
  function drawOn(grid) {
    const cells = all(grid, "input");
    const columns = Number(grid.style.getPropertyValue("--columns"));
    /** @type {HTMLInputElement | null} */
    let origin = null;
    let ink = false;
    let dragged = false;
    cells[0].tabIndex = 0;
    cells.forEach((cell, index) => {
      cell.onfocus = () => cells.forEach((other) => (other.tabIndex = other === cell ? 0 : -1));
      cell.onpointerdown = () => ([origin, ink, dragged] = [cell, !cell.checked, false]);
      cell.onpointerenter = (event) => {
        if (!origin || event.buttons !== 1 || event.pointerType === "touch") return;
        origin.checked = cell.checked = ink;
        dragged = true;
        cell.dispatchEvent(new Event("input", { bubbles: true }));
      };
      // A drag that ends where it began is also a click, which would undo that cell.
      cell.onclick = (event) => !(dragged && event.detail);
      cell.onkeydown = (event) => {
        const column = index % columns;
        const step = { ArrowLeft: column ? -1 : 0, ArrowRight: column < columns - 1 ? 1 : 0, ArrowUp: -columns, ArrowDown: columns }[event.key];
        if (step === undefined) return;
        event.preventDefault();
        cells[index + step]?.focus();
      };
    });
    addEventListener("pointerup", () => (origin = null));
  }

  /** Moves answers into the blanks and onto the figure where they are given on paper. @param {HTMLElement} form */
  function place(form) {
    const blanks = all(form, "table").flatMap((table) => {
      const cells = all(table, ".blank").flatMap((blank) => blank.closest("td") ?? []);
      // A table that runs across shows each of its rows as a column.
      return table.closest(".across") ? cells.sort((a, b) => a.cellIndex - b.cellIndex) : cells;
    });
    all(form, "[data-place=blank]").forEach((answer, index) => blanks[index]?.append(answer));
    for (const answer of all(form, "[data-place=figure]").reverse()) all(form, ".still:not(:has(.answer)) > .art").pop()?.after(answer);
    all(form, ".cells").forEach(drawOn);
  }

  /** @param {HTMLElement} form @param {HTMLElement[]} answers in the order of the key */
  function listen(form, answers) {
    const key = /** @type {Key} */ (JSON.parse(form.dataset.key ?? ""));
    const [expected, ...slips] = [key.expected, ...key.mistakes.map((mistake) => mistake.given)].map((values) =>
      values.map((value, index) => {
        const { kind } = answers[index].dataset;
        return kind === "choice" ? value : kind === "cells" ? value.replaceAll("/", "") : numbersIn(value, kind);
      }),
    );
    const [status] = all(form, "[role=status]");
    let misses = 0;

    form.oninput = ({ target }) => {
      const answer = answers.find((each) => each.contains(/** @type {Node} */ (target)));
      if (!answer) return;
      delete answer.dataset.verdict;
      for (const marked of all(answer, "[aria-invalid]")) marked.removeAttribute("aria-invalid");
      if (status.className) status.replaceChildren();
    };

    form.onsubmit = (event) => {
      event.preventDefault();
      const given = answers.map((answer, index) => read(answer, [expected, ...slips].map((values) => values[index])));
      const wrong = answers.filter((_, index) => given[index] && given[index] !== expected[index]);
      const right = given.filter((value, index) => value === expected[index]).length;
      const solved = right === answers.length;
      const lines = [solved ? say("practice-right") : right ? say("practice-partly", { right, count: answers.length }) : say(wrong.length ? "practice-wrong" : "practice-empty")];
      answers.forEach((answer, index) => {
        if (given[index]) answer.dataset.verdict = wrong.includes(answer) ? "wrong" : "right";
        if (!wrong.includes(answer)) return;
        if (answer.dataset.kind !== "cells") controlOf(answer).setAttribute("aria-invalid", "true");
        lines.push(nearness(answer, given[index], expected[index], misses > 0));
      });
      if (wrong.length) {
        misses += 1;
        // A typed part can show a mistake by itself, but a choice may match one by chance.
        const typed = wrong.some((answer) => answer.dataset.kind !== "choice");
        const [whole, part] = [answers, typed ? wrong : answers].map((some) =>
          key.mistakes.find((_, slip) => answers.every((answer, index) => !some.includes(answer) || given[index] === slips[slip][index])),
        );
        lines.push((whole ?? part)?.hint ?? "", say("practice-again"));
      }
      status.className = solved ? "solved" : "";
      status.replaceChildren(...lines.filter(Boolean).map((line) => el("p", {}, line)));
      const names = wrong.map((answer) => controlOf(answer).getAttribute("aria-label")).join("; ");
      if (names && right) status.append(el("p", { className: "unseen" }, say("practice-which", { names })));
    };
  }

  for (const template of document.querySelectorAll(".exercise > template")) {
    const [form] = all(/** @type {HTMLTemplateElement} */ (template).content, "form");
    const answers = all(form, ".answer");
    const [aids] = all(template.parentNode ?? form, ".aids");
    aids.replaceWith(form);
    form.prepend(aids);
    place(form);
    listen(form, answers);
  }
})();
