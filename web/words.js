// What the page itself says, which is in pages/page.ftl of each language in assets/locales.

import { Catalogue } from "./marks/fluent.js";
import sources from "./messages.js";

const catalogue = new Catalogue(sources);

/**
 * @param {string} id
 * @param {Record<string, string | number>} values
 */
export const say = (id, values = {}) => catalogue.format(document.documentElement.lang, `page-${id}`, values);

/** @param {string} wanted such as zh-CN */
export function speak(wanted) {
  const tag = catalogue.nearest(wanted);
  document.documentElement.lang = tag;
  Object.assign(document.querySelector(".marks") ?? {}, { href: `marks/?lang=${tag}`, textContent: say("marks") });
}
