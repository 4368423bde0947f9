// Draws the pictures that were recorded. It knows shapes and inks, and nothing of what they show.
"use strict";
/* exported clearedContext, loadImages, paintRendition */

const darkScheme = matchMedia("(prefers-color-scheme: dark)");
/** @type {Map<string, HTMLImageElement>} */
const images = new Map();

/** @param {Recording} recording */
function loadImages(recording) {
  return Promise.all(recording.inks.filter((ink) => ink.startsWith("data:")).map((ink) => {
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
 * Clears a canvas, and gives it a pixel for each of the screen's. Returns a context that counts in the page's pixels.
 * @param {HTMLCanvasElement} canvas
 */
function clearedContext(canvas) {
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

/**
 * Between two of a rendition's pictures, each command that both have is part of the way.
 * @param {CanvasRenderingContext2D} context
 * @param {DOMRect} area Has the recording's shape, and may reach beyond the canvas.
 * @param {Recording} recording
 * @param {Rendition} rendition
 * @param {number} progress From 0 to 1.
 */
function paintRendition(context, area, recording, rendition, progress) {
  context.save();
  context.rect(area.x, area.y, area.width, area.height);
  context.clip();
  context.translate(area.x, area.y);
  context.scale(area.width / recording.width, area.height / recording.height);
  const origin = context.getTransform();

  const position = progress * (rendition.pictures.length - 1);
  const near = recording.pictures[rendition.pictures[Math.round(position)]];
  const other = recording.pictures[rendition.pictures[Math.floor(position) + Math.ceil(position) - Math.round(position)]];
  const share = other.length === near.length ? Math.abs(position - Math.round(position)) : 0;
  const first = darkScheme.matches ? 3 : 1;
  for (let command = 0, x = 0, y = 0, otherX = 0, otherY = 0; command < near.length; command += 3) {
    x += near[command + 1];
    y += near[command + 2];
    otherX += other[command + 1] || 0;
    otherY += other[command + 2] || 0;
    const part = other[command] === near[command] ? share : 0;
    const style = recording.styles[near[command]];
    context.setTransform(origin);
    context.translate(x + (otherX - x) * part, y + (otherY - y) * part);
    paintShape(context, recording.shapes[style[0]], recording.inks[style[first]], recording.inks[style[first + 1]]);
  }
  context.restore();
}
