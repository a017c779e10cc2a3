// Making elements. Text is only ever set as text.

/** @typedef {Node | string | null | false | undefined} Child */

/**
 * A function is a listener for the event that it is named after. An attribute that is false, null or undefined is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} attributes
 * @param {...(Child | Child[])} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false && value !== null && value !== undefined)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

/**
 * An example that the engine drew from its built-in puzzles. It holds nothing of hers.
 * @param {string} html
 */
export function illustration(html) {
  return Object.assign(h("div", { class: "illustration", "aria-hidden": "true", inert: true }), {
    innerHTML: html,
  });
}

/**
 * Fills `parent` anew, and keeps the focus and the caret on the control of the same name.
 * @type {(parent: Element, children: Child[]) => void}
 */
export function refill(parent, children) {
  const { activeElement: active } = document;
  const name = parent.contains(active) && active?.getAttribute("data-focus");
  parent.replaceChildren(...children.flatMap((child) => child || []));
  if (!name) return;
  focus(name);
  const { activeElement: again } = document;
  if (again !== active && hasCaret(active) && hasCaret(again))
    again.setSelectionRange(active.selectionStart, active.selectionEnd);
}

/** @param {Element | null} element @returns {element is HTMLInputElement} */
const hasCaret = (element) =>
  element !== null && "selectionStart" in element && element.selectionStart !== null;

/** @param {string} name */
export function focus(name) {
  const control = document.querySelector(`[data-focus="${CSS.escape(name)}"]`);
  if (control instanceof HTMLElement) control.focus();
}

/** @param {Element} element */
export function unfold(element) {
  for (
    let fold = element.closest("details");
    fold;
    fold = fold.parentElement?.closest("details") ?? null
  )
    fold.open = true;
}

/** @param {Studio.Bytes | undefined} bytes */
export const textOf = (bytes) => new TextDecoder().decode(bytes);

/** @param {string} text */
export const bytesOf = (text) => new TextEncoder().encode(text);

/** @param {Studio.Bytes} bytes */
export const base64Of = (bytes) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/** @type {WeakMap<Studio.Bytes, number>} */
const checksums = new WeakMap();

/** @param {Studio.Bytes} bytes */
export function checksum(bytes) {
  const known = checksums.get(bytes) ?? bytes.reduce((sum, byte) => (sum * 31 + byte) | 0, 0);
  checksums.set(bytes, known);
  return known;
}

/** @param {string} base64 */
export const fromBase64 = (base64) => Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0));

/**
 * An SVG, or another `type`, as a picture that is ready to show, and in which nothing can run.
 * @type {(bytes: Studio.Bytes, alt: string, type?: string) => Promise<HTMLImageElement>}
 */
export async function picture(bytes, alt, type = "image/svg+xml") {
  const image = h("img", {
    alt,
    src: URL.createObjectURL(new Blob([bytes], { type })),
  });
  await new Promise((resolve) => (image.onload = image.onerror = resolve));
  URL.revokeObjectURL(image.src);
  return image;
}
