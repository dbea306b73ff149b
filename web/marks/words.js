// What the page says, which is in pages/sight.ftl of each language in assets/locales.

import { Catalogue } from "./fluent.js";
import sources from "./messages.js";

export const catalogue = new Catalogue(sources);

/** A language, and a system of units. */
export class Words {
  /**
   * @param {string} language Its tag.
   * @param {boolean} inYards
   */
  constructor(language, inYards) {
    this.language = language;
    this.units = inYards
      ? { far: catalogue.format(language, "sight-yd", {}), near: "in", fine: "in", speed: "fps", warmth: "°F", height: "ft" }
      : { far: catalogue.format(language, "sight-m", {}), near: "cm", fine: "mm", speed: "m/s", warmth: "°C", height: "m" };
    /** Of those units, in SI. */
    this.sizes = inYards ? { near: 0.0254, fine: 0.0254 } : { near: 0.01, fine: 0.001 };
  }

  /**
   * @param {string} id
   * @param {Record<string, string | number>} values
   */
  say(id, values = {}) {
    return catalogue.format(this.language, `sight-${id}`, { ...this.units, ...values });
  }

  /**
   * For the engine, which writes the tape and the assumptions.
   * @param {string} id With its file's name.
   * @param {string} values JSON of pairs, each a name and a text.
   */
  byId(id, values) {
    return catalogue.format(this.language, id, Object.fromEntries(JSON.parse(values)));
  }
}

/**
 * To so many places, with a true minus, and never as −0.
 * @param {number} value
 * @param {number} places
 */
export function fixed(value, places) {
  const text = Math.abs(value).toFixed(places);
  return value < 0 && Number(text) > 0 ? `−${text}` : text;
}

/**
 * A distance, with no zero after its point.
 * @param {number} value
 */
export const short = (value) => Number(value.toFixed(1));
