// Panning and zooming.
/* exported lifeCamera */
const lifeCamera = (() => {
  "use strict";

  const { fit, bounds, holds } = Passo.rules.life;
  const [MIN_VIEW, MAX_VIEW] = [6, 200];

  /** @type {(n: number, least: number, most: number) => number} */
  const clamp = (n, least, most) => Math.max(least, Math.min(most, n));
  /** @type {(sim: Passo.Simulator) => Life.Cell[]} */
  const shown = (sim) => sim.run.cells(Number(sim.player.step));

  /** The part of the board in view. It stays where it is while the reader draws. */
  class Camera {
    /** What the next run starts with, after an edit. @type {object | undefined} */
    kept;

    /** @param {Passo.Simulator} sim */
    constructor(sim) {
      this.sim = sim;
      sim.on("run", (run) => Object.assign(run.look, this.kept ?? { view: this.around(run.cells(0)) }));
      let previous = 0n;
      sim.on("step", (step) => {
        const hasMoved = step !== previous;
        previous = step;
        if (hasMoved && !this.kept) this.follow();
      });
    }

    /** @param {Life.Cell[]} cells */
    around(cells) {
      // Cells as wide as a fingertip on a phone.
      return fit(cells, this.sim.run.edges, innerWidth < 480 ? [12, 12] : [24, 14]);
    }

    /** Catches up with a small pattern that is walking off the plane's view. */
    follow() {
      const { look, edges } = this.sim.run;
      const cells = shown(this.sim);
      const { left, top, width, height } = bounds(cells);
      if (edges || width > look.view.width - 2 || height > look.view.height - 2) return;
      if (cells.every((cell) => holds(look.view, cell))) return;
      this.centre([left + width / 2, top + height / 2], look.view.width, look.view.height);
    }

    /**
     * @param {Life.Cell} middle
     * @param {number} width
     * @param {number} height
     */
    centre([x, y], width, height) {
      this.move({ left: Math.round(x - width / 2), top: Math.round(y - height / 2), width, height });
    }

    /** @param {Life.Box} view */
    move(view) {
      const { look, edges } = this.sim.run;
      if (edges) {
        [view.width, view.height] = [Math.min(view.width, edges.width), Math.min(view.height, edges.height)];
        [view.left, view.top] = [clamp(view.left, 0, edges.width - view.width), clamp(view.top, 0, edges.height - view.height)];
      }
      look.view = view;
      this.sim.show(this.sim.run.frame(this.sim.player.step));
    }

    /** Zooms about the cell last touched, else about the middle. @param {number} factor */
    zoom(factor) {
      const { view, cursor } = this.sim.run.look;
      const side = Math.max(view.width, view.height);
      const scale = clamp(side * factor, MIN_VIEW, MAX_VIEW) / side;
      const [width, height] = [view.width, view.height].map((length) => Math.max(MIN_VIEW, Math.round(length * scale)));
      this.centre(cursor && holds(view, cursor) ? cursor : [view.left + view.width / 2, view.top + view.height / 2], width, height);
    }
  }

  return { Camera, clamp, shown };
})();
