// The test as the core takes it, and which version of it is on the screen.
import { checksum } from "studio/dom.js";
import { chance, files, isBlank, setFile, state } from "studio/state.js";

/** Among her files, those of the test start with this. No file that she drops can. */
const FOLDER = "test/";
export const RECORD = "answers.json";
/** The class list that she dropped, kept so that she can choose another of its columns. */
const LIST = "/class list";
const WITH_FOLDER = ["give", "open", "picture", "pile", "mark", "results"];

/** @returns {Map<string, Studio.Bytes>} */
export const folder = () =>
  new Map(
    [...files].flatMap(([name, bytes]) =>
      name.startsWith(FOLDER) ? [[name.slice(FOLDER.length), bytes]] : [],
    ),
  );

/** Without `bytes`, the file is forgotten. @type {(name: string, bytes?: Studio.Bytes) => void} */
export const setInFolder = (name, bytes) => setFile(FOLDER + name, bytes);

/** @param {Map<string, Studio.Bytes>} others */
export function replaceFolder(others) {
  for (const name of folder().keys()) setInFolder(name);
  for (const [name, bytes] of others) setInFolder(name, bytes);
}

export const listFile = () => files.get(LIST);

/** @param {Studio.Bytes} [bytes] */
export const setListFile = (bytes) => setFile(LIST, bytes);

/**
 * The file of the logo that it replaces goes, unless a text shows that too.
 * @param {string} name
 */
export function setLogo(name) {
  const { plan } = state.test;
  const former = plan.logo;
  plan.logo = name;
  if (former && !JSON.stringify(plan).includes(former)) setInFolder(former);
}

/** The pictures and fonts that she added. */
export const attachments = () => [...folder()].filter(([name]) => name !== RECORD);

const plan = () => ({ language: state.material, paper: state.paper, ...state.test.plan });

/**
 * A field that was filled and cleared is as it was.
 * @type {(key: string, value: any) => unknown}
 */
function withoutBlanks(key, value) {
  if (key === "numbers" && Array.isArray(value)) return value.filter((number) => !isBlank(number));
  return key === "sheet" ? undefined : value || undefined;
}

/** The same text for the same test, and for no other. Its marks are no part of it. */
export function version() {
  const { pupils, seed } = state.test.sitting;
  return JSON.stringify(
    [
      plan(),
      pupils,
      seed,
      attachments()
        .map(([name, bytes]) => [name, checksum(bytes)])
        .sort(),
    ],
    withoutBlanks,
  );
}

/** Likewise for the sheets that this class was given, whatever she has edited since. */
export function recordVersion() {
  const record = state.test.sitting["is-issued"] && folder().get(RECORD);
  return record ? `${record.length} ${checksum(record)}` : "";
}

/** Whether she has the zip of this very version, with its sheets. */
export const isSaved = () => state.test.versions.saved === version();

/** @type {(action: Record<string, unknown>, more?: { upload?: Studio.Bytes, sitting?: Studio.Sitting, aim?: Studio.Aim, chance?: string }) => Studio.Request} */
export function request(action, more = {}) {
  const { sitting = state.test.sitting, aim = state.test.aim, upload } = more;
  const sent = WITH_FOLDER.includes(String(action.do)) ? folder() : new Map();
  if (upload) sent.set("upload", upload);
  const test = { plan: plan(), sitting, aim, "is-saved": isSaved() };
  return {
    job: structuredClone({ job: "test", test, chance: more.chance ?? chance(), action }),
    files: sent,
  };
}

/** @type {Promise<unknown>} */
let turn = Promise.resolve();

/**
 * What replaces or saves the test waits for all such work before it.
 * @type {<T>(work: () => T | Promise<T>) => Promise<T>}
 */
export function inTurn(work) {
  const result = turn.then(work);
  turn = result.catch(reportError);
  return result;
}
