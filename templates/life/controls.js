// What a reader does with Life: choose a start, draw on the board, and look more closely.
/* global lifeCamera, lifeDrawing, lifeEditor, lifeFields */
(() => {
  "use strict";

  const { el, say, button, toolbar } = Passo;
  const { Camera, shown } = lifeCamera;
  const { addDrawing } = lifeDrawing;
  const { Editor } = lifeEditor;
  const { addFields } = lifeFields;

  /** The switches for counts and coming changes, which the address keeps as `show`.
   * @type {(sim: Passo.Simulator) => HTMLElement} */
  function overlays(sim) {
    const asked = sim.given.show?.split(" ") ?? [];
    const boxes = ["counts", "coming"].map((name) => el("input", { type: "checkbox", name, checked: asked.includes(name) }));
    const apply = () => boxes.forEach(({ name, checked }) => (sim.run.look[name] = checked));
    sim.on("run", apply);
    const row = toolbar(...boxes.map((box) => el("label", { className: "life-switch" }, box, say(`tool-${box.name}`))));
    row.onchange = () => {
      sim.given.show = boxes.filter((box) => box.checked).map((box) => box.name).join(" ");
      if (!sim.given.show) delete sim.given.show;
      apply();
      sim.player.redraw();
    };
    return row;
  }

  Passo.controls.life = (sim) => {
    const [editor, camera] = [new Editor(sim), new Camera(sim)];
    const more = addFields(sim, editor);
    addDrawing(sim, editor, camera);
    const zooms = toolbar(
      button(say("tool-zoom-in"), () => camera.zoom(2 / 3)),
      button(say("tool-zoom-out"), () => camera.zoom(3 / 2)),
      button(say("tool-fit"), () => camera.move(camera.around(shown(sim)))),
    );
    sim.after.append(overlays(sim), zooms, more);
  };
})();
