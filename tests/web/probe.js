// Runs before an exported page, and measures what a reader of it sees. It uses none of the player's own code.
() => {
  const written = new WeakMap();
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    const { a, d, e, f } = this.getTransform();
    const ink = this.measureText(text);
    const inPage = (pixels) => pixels / devicePixelRatio;
    written.get(this.canvas).push({
      text, size: inPage(parseFloat(this.font.match(/[\d.]+px/)) * d), left: inPage(e), right: inPage(e + ink.width * a),
      top: inPage(f - ink.actualBoundingBoxAscent * d), bottom: inPage(f + ink.actualBoundingBoxDescent * d),
    });
    fillText.call(this, text, x, y);
  };
  const width = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, "width");
  Object.defineProperty(HTMLCanvasElement.prototype, "width", {
    ...width,
    set(pixels) {
      written.set(this, []);
      width.set.call(this, pixels);
    },
  });

  const frame = () => new Promise(requestAnimationFrame);
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((part) => part.getClientRects().length > 0);
  const isUncovered = (part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    return [[x, top + 2], [x, bottom - 2], [left + 2, y], [right - 2, y]].every((point) => part.contains(document.elementFromPoint(...point)));
  };

  window.probe = {
    async until(isMet) {
      do
        await frame();
      while (!isMet());
      await frame();
    },
    /** The texts of a view's picture, with their sizes and places. */
    texts: (view) => written.get(document.querySelector(`[data-view="${view}"] canvas`)),
    /** What is to be read or pressed, but is covered, off the screen or in need of scrolling. */
    outOfView() {
      const parts = shown("h1, select, #note, #caption, #feedback, button, input, #place, footer, figure canvas");
      const overflows = (part) => part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1;
      return [...parts.filter((part) => !isUncovered(part)), ...shown("html, #note, #words, #caption, #tabs").filter(overflows)]
        .map((part) => `${part.localName}#${part.id} ${part.textContent.slice(0, 30)}`);
    },
    /** The texts in pictures that are smaller than `pixels`, or cut by an edge that can't be scrolled past. */
    illegible: (pixels) => shown("figure canvas").flatMap((canvas) => {
      const bottomEdge = canvas.classList.contains("movable") ? Infinity : canvas.clientHeight + 1;
      const isCut = ({ left, right, top, bottom }) => left < -1 || right > canvas.clientWidth + 1 || top < -1 || bottom > bottomEdge;
      return written.get(canvas).filter((text) => text.size < pixels || isCut(text)).slice(0, 1).map((text) => (
        `${canvas.parentElement.dataset.view}: "${text.text}" is ${isCut(text) ? "cut" : `${text.size.toFixed(1)} px`}`));
    }),
  };
}
