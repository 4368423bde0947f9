// Draws the pictures that were recorded. It knows shapes and inks, and nothing of what they show.
"use strict";
/* exported loadImages, paintTake */

const darkScheme = matchMedia("(prefers-color-scheme: dark)");
/** @type {Map<string, HTMLImageElement>} */
const images = new Map();

/** @param {Reel} reel */
function loadImages(reel) {
  return Promise.all(reel.inks.filter((ink) => ink.startsWith("data:")).map((ink) => {
    const image = new Image();
    image.src = ink;
    images.set(ink, image);
    return image.decode();
  }));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Shape} shape
 * @param {string | undefined} fill
 * @param {string | undefined} stroke
 */
function paintShape(context, shape, fill, stroke) {
  const image = fill && images.get(fill);
  if (image) {
    context.imageSmoothingEnabled = false;
    context.drawImage(image, 0, 0, shape.width, shape.height);
  } else if (shape.text && fill) {
    const family = shape.fixed ? "'DejaVu Sans Mono', Menlo, Consolas, monospace" : "'DejaVu Sans', Verdana, sans-serif";
    context.font = `${shape.bold ? "bold " : ""}${shape.size}px ${family}`;
    context.fillStyle = fill;
    // The font here may not be the one that the picture was laid out with.
    context.scale(shape.width / (context.measureText(shape.text).width || 1), 1);
    context.fillText(shape.text, 0, 0);
  } else if (shape.path) {
    shape.parsed = shape.parsed || new Path2D(shape.path);
    if (fill) {
      context.fillStyle = fill;
      context.fill(shape.parsed, "evenodd");
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = shape.width;
      context.lineCap = shape.round ? "round" : "butt";
      context.setLineDash(shape.dashes);
      context.stroke(shape.parsed);
    }
  }
}

/**
 * Fits a take into the canvas. Between two of its pictures, each mark that both have is part of the way.
 * @param {HTMLCanvasElement} canvas
 * @param {Reel[]} reels
 * @param {Take} take
 * @param {number} progress From 0 to 1.
 */
function paintTake(canvas, reels, take, progress) {
  const reel = reels[take.reel];
  canvas.style.aspectRatio = `${reel.width} / ${reel.height}`;
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const scale = Math.min(canvas.width / reel.width, canvas.height / reel.height);
  const left = (canvas.width - reel.width * scale) / 2;
  const top = (canvas.height - reel.height * scale) / 2;
  context.rect(left, top, reel.width * scale, reel.height * scale);
  context.clip();

  const position = progress * (take.pictures.length - 1);
  const near = reel.pictures[take.pictures[Math.round(position)]];
  const other = reel.pictures[take.pictures[Math.floor(position) + Math.ceil(position) - Math.round(position)]];
  const share = other.length === near.length ? Math.abs(position - Math.round(position)) : 0;
  const first = darkScheme.matches ? 3 : 1;
  for (let mark = 0, x = 0, y = 0, otherX = 0, otherY = 0; mark < near.length; mark += 3) {
    x += near[mark + 1];
    y += near[mark + 2];
    otherX += other[mark + 1] || 0;
    otherY += other[mark + 2] || 0;
    const part = other[mark] === near[mark] ? share : 0;
    const style = reel.styles[near[mark]];
    context.setTransform(scale, 0, 0, scale, left + (x + (otherX - x) * part) * scale, top + (y + (otherY - y) * part) * scale);
    paintShape(context, reel.shapes[style[0]], reel.inks[style[first]], reel.inks[style[first + 1]]);
  }
}
