// The game's canvas: which input reaches it, its pointer, and its graphics.

const element = document.createElement("canvas");
/** @type {WebGL2RenderingContext | null} */
let context = null;
/** Calls that wgpu makes of it, and that it is better without. */
const SPARED = {
  // Each would wait for the driver. A shader that does not compile is still found, when it is linked.
  getShaderParameter: () => true,
  getShaderInfoLog: () => "",
  // It only ever names a texture's one picture, which the canvas itself would refuse.
  drawBuffers() {},
};
let isRestored = false;
/** The mouse's latest move, in CSS pixels, until the game takes it. */
let motion = [0, 0];

/**
 * Reloading, zooming, the address bar, full screen and moving the focus stay the browser's.
 * @param {KeyboardEvent | WheelEvent} event
 */
function isTheBrowsers(event) {
  // Windows reports the key that types a third row of letters as both Ctrl and Alt.
  const isShortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
  return isShortcut || ("key" in event && /^(Tab|F\d+|Browser.+)$/.test(event.key));
}

/**
 * Opens its graphics while the game is on its way, and says whether this browser has them. The game is then
 * given the same context, which is opaque, and so costs less to show than the one it would ask for.
 */
export function openGraphics() {
  context = element.getContext("webgl2", { alpha: false, antialias: false });
  Object.assign(context ?? {}, SPARED);
  return context !== null;
}

/** Where the canvas has every pixel of the screen, the browser need not smooth it. */
function noteSharpness() {
  const isWhole = element.width >= Math.floor(element.clientWidth * devicePixelRatio);
  element.style.imageRendering = isWhole ? "pixelated" : "";
}

/**
 * Takes charge of the canvas, once the game has drawn on it.
 * @param {() => void} onLoss
 */
export function adopt(onLoss) {
  noteSharpness();
  new MutationObserver(noteSharpness).observe(element, { attributeFilter: ["width"] });
  // winit cancels whatever reaches the canvas.
  for (const type of /** @type {const} */ (["keydown", "wheel"])) {
    addEventListener(type, (event) => isTheBrowsers(event) && event.stopPropagation(), { capture: true });
  }
  addEventListener("pointermove", (event) => (motion = [event.movementX || 0, event.movementY || 0]), { capture: true });
  // A lock may be granted after the draw that asked for it has ended.
  document.addEventListener("pointerlockchange", () => document.body.classList.contains("aiming") || releasePointer());
  // By the focus the game hears that the player cannot see it, and then that there is a frame to draw.
  element.addEventListener("webglcontextlost", (event) => {
    // This asks for them back.
    event.preventDefault();
    element.blur();
    onLoss();
  });
  element.addEventListener("webglcontextrestored", () => {
    isRestored = true;
    element.focus();
  });
}

function releasePointer() {
  if (document.pointerLockElement) document.exitPointerLock();
}

export const canvas = {
  canvas: () => element,
  /** @param {boolean} isHidden */
  hidePointer(isHidden) {
    document.body.classList.toggle("aiming", isHidden);
    if (!isHidden) releasePointer();
  },
  takeMotion() {
    const taken = motion;
    motion = [0, 0];
    return taken;
  },
  async holdPointer() {
    // The move that reached the edge has aimed already.
    motion = [0, 0];
    try {
      await element.requestPointerLock();
    } catch {
      // iOS has no lock, and any browser may refuse one. The mouse then aims as far as the screen goes.
    }
  },
  lacksGraphics: () => context?.isContextLost() ?? false,
  takeGraphicsBack() {
    const wasRestored = isRestored;
    isRestored = false;
    return wasRestored;
  },
};
