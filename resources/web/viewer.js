// Shows one view of the moment: picks the rendition that suits its room, and zooms and moves it by touch, mouse and keys.
/* global clearedContext, paintRendition */
/* exported Viewer */

/** A recording's lengths are in quarters of a pixel. */
const unitsPerPixel = 4;
/** A rendition that has to shrink below this share of its size has text that is hard to read. */
const legibleScale = 0.93;
const maxZoom = 8;
const zoomFactor = 1.6;
const swipePixels = 40;

const clamp = (/** @type {number} */ value, /** @type {number} */ low, /** @type {number} */ high) => Math.max(low, Math.min(value, high));

class Viewer {
  /**
   * @param {View} view
   * @param {(direction: number) => void} step Is called when the stage is swiped.
   */
  constructor(view, step) {
    const template = /** @type {HTMLTemplateElement} */ (document.getElementById("figure"));
    this.figure = /** @type {HTMLElement} */ (document.importNode(template.content, true).firstElementChild);
    this.canvas = /** @type {HTMLCanvasElement} */ (this.figure.querySelector("canvas"));
    this.zoomOut = /** @type {HTMLButtonElement} */ (this.figure.querySelector(".zoom-out"));
    this.zoomIn = /** @type {HTMLButtonElement} */ (this.figure.querySelector(".zoom-in"));
    /** @type {HTMLElement} */ (this.figure.querySelector("span")).textContent = view.title;
    this.figure.dataset.view = view.name;
    this.view = view;
    /** @type {Recording[]} */
    this.recordings = [];
    this.progress = 1;
    this.zoom = 1;
    /** The point of the picture, in shares of its width and height, that is held at `pin`. */
    this.held = { x: 0, y: 0 };
    /** In the canvas's pixels. */
    this.pin = { x: 0, y: 0 };
    this.resizes = new ResizeObserver(() => this.paint());
    this.resizes.observe(this.canvas);
    this.listenToButtonsAndWheel();
    this.listenToPointers(step);
  }

  remove() {
    this.resizes.disconnect();
    this.figure.remove();
  }

  /**
   * @param {View} view
   * @param {Recording[]} recordings
   * @param {number} progress
   */
  show(view, recordings, progress) {
    Object.assign(this, { view, recordings, progress });
    this.canvas.setAttribute("aria-label", view.label);
    this.paint();
  }

  /** The rendition to draw, and where it lies in the canvas. */
  layout() {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const sized = this.view.renditions.map((rendition) => {
      const recording = this.recordings[rendition.recording];
      const screenful = rendition.screenful || recording.height;
      const scale = Math.min(width / recording.width, height / screenful) * unitsPerPixel;
      return { rendition, recording, scale, room: recording.width * screenful };
    });
    // The roomiest rendition that is legible or, if none is, the one that shrinks least.
    const legible = sized.filter(({ scale }) => scale * (this.view.unfolds ? this.zoom : 1) >= legibleScale);
    const { rendition, recording, scale } = legible.sort((a, b) => b.room - a.room)[0] || sized.sort((a, b) => b.scale - a.scale)[0];

    const magnification = scale * this.zoom / unitsPerPixel;
    const area = new DOMRect(0, 0, recording.width * magnification, recording.height * magnification);
    const placed = (/** @type {number} */ wish, /** @type {number} */ spare) => (spare >= 0 ? spare / 2 : clamp(wish, spare, 0));
    area.x = placed(this.pin.x - this.held.x * area.width, width - area.width);
    area.y = placed(this.pin.y - this.held.y * area.height, height - area.height);
    return { rendition, recording, area };
  }

  paint() {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (width === 0 || height === 0)
      return;
    const { rendition, recording, area } = this.layout();
    const context = clearedContext(this.canvas);
    paintRendition(context, area, recording, rendition, this.progress);

    // Scroll bars show that there is more, and where.
    const isWider = area.width > width + 1;
    const isTaller = area.height > height + 1;
    context.fillStyle = "#8888";
    if (isWider)
      context.fillRect(-area.x / area.width * width, height - 5, width * width / area.width, 5);
    if (isTaller)
      context.fillRect(width - 5, -area.y / area.height * height, 5, height * height / area.height);
    this.canvas.classList.toggle("movable", isWider || isTaller);
    this.zoomOut.disabled = this.zoom === 1;
    this.zoomIn.disabled = this.zoom === maxZoom;
  }

  /**
   * Holds the picture by one point of the canvas, moves that to another, and zooms about it.
   * @param {Point} from
   * @param {Point} to
   * @param {number} factor
   */
  move(from, to, factor) {
    const { area } = this.layout();
    this.held = { x: (from.x - area.x) / area.width, y: (from.y - area.y) / area.height };
    this.pin = to;
    // Zooming in and out again must come to exactly 1.
    this.zoom = this.zoom * factor < 1.001 ? 1 : Math.min(this.zoom * factor, maxZoom);
    this.paint();
  }

  fit() {
    Object.assign(this, { zoom: 1, held: { x: 0, y: 0 }, pin: { x: 0, y: 0 } });
    this.paint();
  }

  /** @param {number} direction 1 zooms in, and -1 out. */
  zoomStep(direction) {
    const middle = { x: this.canvas.clientWidth / 2, y: this.canvas.clientHeight / 2 };
    this.move(middle, middle, zoomFactor ** direction);
  }

  /** @param {Point} direction Towards the part that is to come into view. */
  panStep(direction) {
    this.move({ x: direction.x * this.canvas.clientWidth / 4, y: direction.y * this.canvas.clientHeight / 4 }, { x: 0, y: 0 }, 1);
  }

  /** @param {MouseEvent} event */
  pointOf(event) {
    const box = this.canvas.getBoundingClientRect();
    return { x: event.clientX - box.x, y: event.clientY - box.y };
  }

  listenToButtonsAndWheel() {
    this.zoomIn.onclick = () => this.zoomStep(1);
    this.zoomOut.onclick = () => this.zoomStep(-1);
    // A click must leave Space to play.
    this.zoomIn.onmousedown = this.zoomOut.onmousedown = (event) => event.preventDefault();
    this.canvas.ondblclick = (event) => (this.zoom > 1 ? this.fit() : this.move(this.pointOf(event), this.pointOf(event), zoomFactor ** 2));
    this.canvas.addEventListener("wheel", (event) => {
      // Framed in a course site, the wheel scrolls that site until the picture is clicked.
      if (window !== window.top && document.activeElement !== this.canvas && !event.ctrlKey)
        return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      const point = this.pointOf(event);
      if (this.layout().rendition.screenful && !event.ctrlKey)
        this.move(point, { x: point.x, y: point.y - pixels }, 1);
      else
        this.move(point, point, 2 ** (-pixels / 300));
    }, { passive: false });
  }

  /** @param {(direction: number) => void} step */
  listenToPointers(step) {
    /** @type {Map<number, Point>} */
    const pointers = new Map();
    /** @type {Point | null} */
    let swipeStart = null;
    const grip = () => {
      const [first, second = first] = pointers.values();
      return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, span: Math.hypot(first.x - second.x, first.y - second.y) || 1 };
    };
    this.canvas.onpointerdown = (event) => {
      if (event.button !== 0)
        return;
      this.canvas.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, this.pointOf(event));
      const maySwipe = this.view.name === "stage" && this.zoom === 1 && pointers.size === 1;
      swipeStart = maySwipe ? this.pointOf(event) : null;
    };
    this.canvas.onpointermove = (event) => {
      if (!pointers.has(event.pointerId))
        return;
      const before = grip();
      pointers.set(event.pointerId, this.pointOf(event));
      this.move(before, grip(), grip().span / before.span);
    };
    this.canvas.onpointercancel = (event) => pointers.delete(event.pointerId);
    this.canvas.onpointerup = (event) => {
      const wasDown = pointers.delete(event.pointerId);
      const swept = wasDown && swipeStart ? swipeStart.x - this.pointOf(event).x : 0;
      if (Math.abs(swept) > swipePixels)
        step(Math.sign(swept));
    };
  }
}
