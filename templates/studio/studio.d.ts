declare const fzstd: { decompress(packed: Uint8Array): Uint8Array<ArrayBuffer> };
declare const wasm_bindgen: {
  initSync(source: { module: WebAssembly.Module }): void;
  answer(request: Uint8Array): Uint8Array;
};

declare namespace Studio {
  type Bytes = Uint8Array<ArrayBuffer>;
  type Texts = Record<string, string>;
  type Tab = "test" | "mark" | "lesson" | "view";

  interface Named {
    name: string;
    title: string;
  }
  interface Param extends Named {
    hint: string | null;
    example: string | null;
    takes: "number" | "text" | "file";
    usual: string | null;
    isMain: boolean;
    unless: string | null;
    onlyWith: string | null;
    editor: Editor | null;
  }
  type EditedParam = Param & { editor: Editor };
  /** See `editor.rs`. `starts` are the presets that it can open. */
  interface Editor {
    hint: string;
    fields: PartField[];
    mostParts: number;
    starts: string[];
  }
  interface PartField extends Named {
    usual: string;
    choices: Named[];
    onlyIf: [string, string] | null;
  }
  interface Draft {
    name: string;
    parts: Texts[];
    /** The title of the used pattern that it is a change of. */
    origin?: string;
  }
  interface UsedPattern {
    /** That of its file. */
    text: string;
    name: string;
    /** In the menus, where no two are alike. */
    title: string;
  }
  interface OwnPattern {
    draft: Draft;
    /** What Undo goes back to, the latest last. */
    past: Draft[];
    /** The text of the file that the draft began as. */
    source: string;
    shelf: UsedPattern[];
  }
  interface Pin extends Named {
    range?: [number, number];
    isList?: boolean;
    choices?: Named[];
    hint?: string;
  }
  /** A question's place in the BNCC. */
  interface Label {
    year: number;
    skill: string;
    about: string;
  }
  interface Kind extends Named {
    about: string;
    isOpen: boolean;
    pins: Pin[];
    label: Label | null;
  }
  interface Ready extends Named {
    label: Label;
    question: Partial<Question>;
  }
  interface Puzzle extends Named {
    picture: string;
    syllabus: { area: string; topic: string; years: string };
    params: Param[];
    presets: Named[];
    tables: Named[];
    figures: Named[];
    pagedFigures: string[];
    facts: Named[];
    kinds: Kind[];
    usual: string[];
    oneSide: string[];
  }
  interface Known {
    languages: Record<string, Passo.Language>;
    puzzles: Record<string, Puzzle[]>;
    ready: Record<string, Ready[]>;
    /** A sheet in each language, as packed SVG, for the wait while the engine is unpacked. */
    examples: Record<string, string | undefined>;
    isServed: boolean;
  }
  type Gallery = Record<"kinds" | "tables" | "figures", Texts>;

  /** A name of hers. `how` says which of the other fields count. */
  interface OwnNumber {
    name: string;
    how: "range" | "list" | "formula";
    from: string;
    to: string;
    step: string;
    list: string;
    formula: string;
  }
  interface Wrong {
    given: string;
    why: string;
  }
  type Sort = "formula" | "answer" | "reasons" | "items";
  /** Her question, or one of its items. `sort` says which of the other fields count: see `own.rs`. */
  interface Part {
    text: string;
    numbers: OwnNumber[];
    "only-if": string[];
    sort: Sort;
    formula: string;
    answer: string;
    unit: string;
    places: string;
    fraction: boolean;
    wrong: Wrong[];
    choices: string;
    solution: string;
    lines: string;
    points: string;
  }
  /** A built-in question has a `kind`. In her own, each of `params` is one value or several, as she typed them. */
  interface Question extends Part {
    kind: string;
    level: string;
    puzzle: string;
    params: Texts;
    part: Part[];
  }
  /** See `hints.rs`. */
  interface Hint {
    fresh: string[];
    unused: string[];
    mostChoices: number | null;
  }
  /** The keys of a plan, as she typed them. One that the page has no field for passes through. */
  interface Plan {
    title: string;
    school: string;
    teacher: string;
    class: string;
    date: string;
    instructions: string;
    level: string;
    variants: string;
    logo: string;
    versions: string;
    columns: string;
    pages?: boolean;
    "single-sided"?: boolean;
    "large-print"?: boolean;
    question: Question[];
  }
  interface Pupil {
    name: string | null;
    roll: number | null;
    id: string | null;
    "has-left": boolean;
    level?: string | null;
    "large-print"?: boolean;
    sheet?: number | null;
  }
  /** See `class.rs`. */
  interface Sitting {
    pass?: string;
    pupils: Pupil[];
    former: Pupil[];
    seed: string;
    "is-issued": boolean;
    revision?: number;
    claim: { "is-granted": boolean } | null;
    marks: Row[];
  }
  interface List {
    pasted: string;
    column: string;
    columns: [string, string][];
    notes: Problem[];
    keptAs: string;
    /** The class before she began on this list. `isLeft` is whether the list has been another class's. */
    basis: { sitting: Sitting; keptAs: string; chance: string; isLeft: boolean } | null;
  }
  interface Sheet {
    number: number;
    code: string;
    name: string | null;
    roll: number | null;
  }
  interface Aim {
    kind: "class" | "reprint" | "retake";
    sheets: Sheet[];
    chosen: number[];
    title: string;
    date: string;
    /** Whether each pupil retakes only the questions on which she lost points. */
    missed: boolean;
    level: string;
  }

  /** `slips` are places among those of its answer. */
  interface Cell {
    score: number | null;
    given: string | null;
    slips?: number[];
  }
  /** The marks of one sheet under one code, by the labels of its columns. */
  interface Row {
    sheet: number;
    code: string;
    absent: boolean;
    cells: Record<string, Cell>;
  }
  /** `true` is an absence. */
  type Mark = Cell | true | null;
  /** A place, and the mark that it is to have. */
  type Edit = [string, Mark];
  interface Column {
    label: string;
    number: number;
    title: string;
    worth: number;
  }
  interface Answer {
    asked: string;
    brief: string;
    picture: string | null;
    isOpen: boolean;
    model: ({ text: string } | { picture: string })[];
    slips: { given: string; shown: string; cause: string; picture: string | null }[];
  }
  interface PileSheet extends Sheet {
    hasLeft: boolean;
    answers: (Answer | null)[];
  }
  /** See `marking.rs`. */
  interface Pile {
    stamp: string;
    columns: Column[];
    sheets: PileSheet[];
  }
  interface Results {
    pass: number;
    "out-of": number;
    pupils: (Omit<Sheet, "code"> & { total: number | null; standing: string })[];
    questions: {
      number: number;
      title: string | null;
      worth: number;
      mean: number | null;
      slips: { note: string; pupils: number }[];
    }[];
    register: string;
  }
  /** What she is typing on a sheet. */
  interface Entry {
    place: string;
    kind: "score" | "given";
    text: string;
  }
  /** Where she is in marking a test. */
  interface Desk {
    view: "sheets" | "questions" | "results";
    /** The numbers of the sheet in hand and of the one before, and the label of the column that she is at. */
    sheet: number | null;
    last: number | null;
    label: string;
    /** How she came to the sheet in hand. */
    how: "typed" | "tapped" | "in order";
    entry: Entry | null;
    /** Scores as she typed them, until the core accepts them. */
    scores: { place: string; text: string; problem: string }[];
    retake: { below: boolean; absent: boolean; missed: boolean; level: string };
    /** The marks as the test and the browser last both had them. */
    agreed: { stamp: string; marks: Texts; pass: string } | null;
  }
  interface Test {
    plan: Plan;
    sitting: Sitting;
    list: List;
    aim: Aim;
    marking: Desk;
    /** The version that a zip holds with its sheets, the one that she could have again, and the retake and the marks that a zip holds. */
    versions: { saved: string; safe: string; retake: string; marks: string };
  }
  interface State {
    lang: string;
    material: string;
    paper: string;
    test: Test;
    shown: { sheet: number; side: string };
    /** The lesson and the table or picture share their puzzle and its numbers. */
    puzzle: string;
    params: Record<string, Texts>;
    patterns: Record<string, OwnPattern>;
    /** The material that the Lesson tab shows. */
    offered: string;
    view: { kind: "tables" | "figures"; name: string; rows: string; step: string };
  }

  interface Problem {
    text: string;
    key?: string;
    values?: Texts;
    note?: string | null;
    help?: string | null;
    file?: string | null;
    line?: number | null;
    /** The name of the field that it is shown at. */
    field?: string;
  }
  interface Progress {
    doing: string;
    done: number;
    total: number;
  }
  interface Request {
    job: Record<string, unknown>;
    files?: Map<string, Bytes>;
    zip?: Texts;
  }
  interface Reply {
    problems: Problem[];
    warnings: Problem[];
    about: any;
    files: Map<string, Bytes>;
  }

  /** A file that she can have. */
  interface Offer {
    label: string;
    request: Request;
    file: string;
    saveAs: string;
    then?: () => void;
  }
  /** One thing that a lesson offers. Its first offer is the main one. */
  interface Material {
    preview: Request;
    /** The preview's page, from the lesson's folder. Without one, the preview is a GIF. */
    page?: string;
    offers: Offer[];
  }
  interface Action {
    label: string;
    act(): void;
  }
  /** One of the three things to make. */
  interface Maker {
    form(): Node[];
    /** What stands above the preview. */
    tools(): Node[];
    /** Settles once no edit is under way. */
    /** What to show until the engine has started. */
    example?(): Promise<HTMLElement | undefined>;
    ready?(): Promise<unknown>;
    /** Takes away what was only true of the last preview. */
    outdate?(): void;
    /** The job of the preview, or why there can be none. */
    preview(): Request | Problem;
    show(reply: Reply, stage: HTMLElement): Promise<void>;
    /** The field that a problem belongs to, if that can be told. */
    fieldOf(problem: Problem): string | undefined;
    /** What she calls the names that a message quotes. */
    labels(field: string): Texts;
    main(): Action;
    print(): void;
    offers(): (Offer | Action)[];
    /** A file that was dropped on the page. */
    take(file: File): Promise<void>;
  }
}
