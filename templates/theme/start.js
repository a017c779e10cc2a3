// Turns each grid of steps into a player and each simulator on, and links tables to them.
(() => {
  "use strict";

  const { all } = Passo;

  /**
   * The frames that are already in the page.
   * @param {HTMLElement[]} frames
   * @returns {Passo.Reel}
   */
  function reelOf(frames) {
    const steps = frames.map((frame) => BigInt(frame.dataset.step ?? 0));
    const indexes = new Map(steps.map((step, index) => [step, BigInt(index)]));
    let current = frames[0];
    return {
      last: BigInt(frames.length - 1),
      stepAt: (index) => steps[Number(index)],
      indexOf: (step) => indexes.get(step),
      show(index) {
        current.classList.remove("current");
        current = frames[Number(index)];
        current.classList.add("current");
        return { place: current.dataset.place ?? `${index + 1n} / ${frames.length}`, caption: all(current, "p")[0].textContent };
      },
    };
  }

  /** @type {Map<string | undefined, Passo.Player>} */
  const players = new Map();
  for (const figure of all(document, ".steps:not([data-simulator])")) {
    const frames = all(figure, ".frames > li");
    if (frames.length < 2 || figure.closest(".aids")) continue;
    const name = figure.dataset.player;
    const player = new Passo.Player(figure);
    // Frames that belong side by side become a player only while they are presented.
    figure.classList.add(name ? "player" : "abreast");
    figure.tabIndex = name ? 0 : -1;
    player.load(reelOf(frames));
    Passo.trace?.(player);
    if (!players.has(name)) players.set(name, player);
  }
  for (const table of all(document, "[data-follows]")) players.get(table.dataset.follows)?.follow(table);

  // What scrolls must be reachable by keyboard, and paper cannot be clicked open.
  addEventListener("load", () => {
    for (const box of all(document, ".scroll, .formula")) {
      if (box.scrollWidth > box.clientWidth || box.matches(".long")) box.tabIndex = 0;
    }
  });
  addEventListener("beforeprint", () => {
    for (const reveal of all(document, ".reveal")) reveal.setAttribute("open", "");
  });

  all(document, "[data-simulator]").forEach((figure, index) => new Passo.Simulator(figure, !index));
})();
