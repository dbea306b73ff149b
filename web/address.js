// The address bar, which brings a link in and carries one out.

import { say } from "./words.js";

/**
 * Shows a message that the clipboard would not take, ready to be copied.
 * @param {string} message
 */
function showToCopy(message) {
  const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("link"));
  Object.assign(dialog.querySelector("label span") ?? {}, { textContent: say("copy-by-hand") });
  Object.assign(dialog.querySelector("button") ?? {}, { textContent: say("close") });
  const text = /** @type {HTMLTextAreaElement} */ (dialog.querySelector("textarea"));
  text.value = message;
  dialog.onclose = () => document.querySelector("canvas")?.focus();
  if (!dialog.open) dialog.showModal();
  text.select();
}

export const address = {
  // A link that was put there to be sent is not the player's own to open.
  query: () => (history.state?.isForSending ? "" : location.search),
  forgetLink: () => history.replaceState(null, "", location.pathname),
  forgetLinksLanguage() {
    const url = new URL(location.href);
    url.searchParams.delete("lang");
    history.replaceState(history.state, "", url);
  },
  /**
   * Says whether there is a clipboard, which plain http has not.
   * @param {string} invitation
   * @param {string} query
   */
  share(invitation, query) {
    history.replaceState({ isForSending: true }, "", location.pathname + query);
    // A phone offers its own ways to send it, which the player may turn down.
    if (matchMedia("(pointer: coarse)").matches) navigator.share?.({ text: invitation, url: location.href }).catch(() => {});
    const message = `${invitation}\n${location.href}`;
    if (navigator.clipboard) navigator.clipboard.writeText(message).catch(() => showToCopy(message));
    else showToCopy(message);
    return Boolean(navigator.clipboard);
  },
};
