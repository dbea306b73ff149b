// Fluent messages in each language. Both pages use this.

// The build copies it from @fluent/bundle. It defines globalThis.FluentBundle.
import "./fluent-bundle.js";

const { FluentBundle, FluentResource } = /** @type {{ FluentBundle: typeof import("@fluent/bundle") }} */ (/** @type {unknown} */ (globalThis)).FluentBundle;

/** @typedef {Record<string, string | number>} Values */

export class Catalogue {
  #bundles;

  /** @param {Record<string, string>} sources Each language's Fluent text, by its tag. */
  constructor(sources) {
    this.tags = Object.keys(sources);
    this.#bundles = Object.fromEntries(this.tags.map((tag) => [tag, new FluentBundle(tag, { useIsolating: false })]));
    for (const tag of this.tags) this.#bundles[tag].addResource(new FluentResource(sources[tag]));
  }

  /** @param {string} wanted such as zh-CN */
  nearest(wanted) {
    return this.tags.find((tag) => wanted.toLowerCase().split(/[-_]/)[0] === tag) ?? "en";
  }

  /**
   * Each value is written just as it is given. It throws if the message or a value is missing.
   * @param {string} tag
   * @param {string} id
   * @param {Values} values
   */
  format(tag, id, values) {
    const pattern = this.#bundles[tag].getMessage(id)?.value;
    if (!pattern) throw new Error(`${tag} has no message ${id}`);
    const texts = Object.entries(values).map(([name, value]) => [name, String(value)]);
    return this.#bundles[tag].formatPattern(pattern, Object.fromEntries(texts));
  }
}
