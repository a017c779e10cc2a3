// Choosing the puzzle, and whether to watch it, place its disks or play it.
/* exported hanoiForm */
const hanoiForm = (() => {
  "use strict";

  const { say, el, button, toolbar } = Passo;
  const rules = Passo.rules.hanoi;
  const MODES = ["watch", "place", "play"];

  /** @type {(sim: Passo.Simulator) => string} */
  const modeOf = (sim) => (sim.view === "play" ? "play" : (MODES.find((mode) => mode === sim.params.mode) ?? "watch"));

  /**
   * Makes a change, which ends any game, and spells the whole puzzle out in the address.
   * @param {Passo.Simulator} sim
   * @param {Record<string, string | null>} changes
   */
  function choose(sim, changes) {
    const { start, goal } = sim.run;
    sim.set({ ...(!sim.given.pos && { disks: start.length, from: start[0] }), to: goal, played: null, ...changes });
  }

  /**
   * The fields. A full stack and a position replace each other, and each shows what the other chose.
   * @param {Passo.Simulator} sim
   * @param {string[]} names
   */
  function form(sim, names) {
    const fields = names.map((name) => {
      const field = sim.field(name, name === "from" || name === "to" ? { options: rules.PEGS } : {});
      const control = /** @type {HTMLInputElement} */ (field.querySelector("input, select"));
      field.classList.add(`for-${name}`);
      control.onchange = () => {
        const { start, goal } = sim.run;
        const value = control.value.trim();
        if (name === "to" || name === "goal") {
          const fits = value.length > 1 && !sim.given.pos && { disks: null };
          return choose(sim, { ...fits, to: value || goal.at(-1) });
        }
        const stack = { disks: String(start.length), from: start.at(-1), pos: null };
        const others = name === "pos" ? { disks: null, from: null } : stack;
        // A goal position is of no use to another number of disks.
        const disks = { disks: Number(value), pos: value.length }[name] ?? start.length;
        choose(sim, { ...others, to: disks === start.length ? goal : goal.at(-1), [name]: control.value });
      };
      sim.on("run", ({ start, goal }) => {
        const ends = { pos: start.join(""), goal: goal.padEnd(start.length, goal) };
        control.value = { disks: start.length, from: rules.pegOfStack(start) ?? "", to: goal, ...ends }[name];
      });
      return field;
    });
    return toolbar(...fields);
  }

  /** @param {Passo.Simulator} sim */
  function modeSwitch(sim) {
    const buttons = MODES.map((mode) => {
      const choice = button(say(`mode-${mode}`), () => choose(sim, { mode: mode === "watch" ? null : mode, played: sim.params.played ?? null }));
      sim.on("run", () => (choice.ariaPressed = String(mode === modeOf(sim))));
      return choice;
    });
    return el("div", { className: "modes" }, ...buttons);
  }

  return { modeOf, choose, form, modeSwitch };
})();
