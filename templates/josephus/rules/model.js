// Who leaves and who stays. A seat is numbered as the circle is, and a place from where the count starts.
/* exported josephusModel */
const josephusModel = (() => {
  "use strict";

  /**
   * Undoes steps: where `place` among the last `size` people was at the start.
   * The steps that do not pass the end of the circle are taken at once.
   * @param {Josephus.Game} game @param {bigint} place @param {bigint} size
   */
  function widen({ people, every }, place, size) {
    if (every === 1n) return place + people - size;
    for (;;) {
      const steps = (size - place) / (every - 1n) + 1n;
      if (steps > people - size) return place + (people - size) * every;
      size += steps;
      place = ((place + steps * every - 1n) % size) + 1n;
    }
  }

  /**
   * The seat of whoever says the number `said`, once `gone` people have left.
   * @param {Josephus.Game} game @param {bigint} gone @param {bigint} said
   */
  function seatSaying(game, gone, said) {
    const remaining = game.people - gone;
    const place = widen(game, ((said - 1n) % remaining) + 1n, remaining);
    return ((place + game.start - 2n) % game.people) + 1n;
  }

  /** @param {Josephus.Game} game */
  const survivor = (game) => seatSaying(game, game.people - 1n, 1n);

  /** The circle as 2^q + r, when every second person leaves. @param {Josephus.Game} game */
  function split({ people, every }) {
    const q = BigInt(people.toString(2).length - 1);
    return every === 2n ? { q, r: people - 2n ** q } : null;
  }

  /** @param {Josephus.Moment} moment @returns {Josephus.Ring} */
  function playTo({ game, step }) {
    const [people, every, start] = [game.people, game.every, game.start].map(Number);
    const seats = Array.from({ length: people }, (_, index) => ((index + start - 1) % people) + 1);
    /** @type {Josephus.Ring} */
    const ring = { people, taken: seats, gone: [], leaver: null, counted: [] };
    for (let done = 0; done < step; done++) {
      const { taken } = ring;
      const index = (every - 1) % taken.length;
      if (ring.leaver) ring.gone.push(ring.leaver);
      ring.leaver = taken[index];
      ring.counted = every <= taken.length ? taken.slice(0, every) : [];
      ring.taken = [...taken.slice(index + 1), ...taken.slice(0, index)];
    }
    return ring;
  }

  return { seatSaying, survivor, split, playTo };
})();
