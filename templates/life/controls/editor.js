// Changes to the start, and undoing them.
/* exported lifeEditor */
const lifeEditor = (() => {
  "use strict";

  const { say, button } = Passo;
  const { writeRle } = Passo.rules.life;
  const NO_SOUP = { soup: null, seed: null };
  const OWN_BOARD = { ...NO_SOUP, rule: null, torus: null, walls: null };

  /** Changes the start, and remembers what was on screen so that the change can be undone. */
  class Editor {
    /** @type {{ given: Passo.Params, step: bigint }[]} */
    past = [];

    /** @param {Passo.Simulator} sim */
    constructor(sim) {
      this.sim = sim;
      this.undoButton = button(say("tool-undo"), () => this.undo());
      this.undoButton.ariaDisabled = "true";
    }

    /** @param {Record<string, string | null>} changes */
    set(changes) {
      const before = { given: { ...this.sim.given }, step: this.sim.player.step };
      const worked = this.sim.set(changes);
      if (worked) this.past.push(before);
      this.undoButton.ariaDisabled = String(!this.past.length);
      return worked;
    }

    /** @param {Life.Cell[]} cells */
    startFrom(cells) {
      return this.set({ ...OWN_BOARD, pattern: writeRle(cells, this.sim.run.rule, this.sim.run.edges) });
    }

    undo() {
      const { sim } = this;
      const before = this.past.pop();
      if (!before) return;
      sim.set({ ...OWN_BOARD, pattern: null, generations: null, ...before.given, show: sim.given.show ?? null });
      sim.player.go(before.step);
      this.undoButton.ariaDisabled = String(!this.past.length);
    }
  }

  return { Editor, NO_SOUP, OWN_BOARD };
})();
