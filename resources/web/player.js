// Goes through the moments that were recorded. It holds no puzzle's rules: even the answers come judged.
/* global darkScheme, loadImages, paintTake, DecompressionStream */

/** @typedef {{chapter: Chapter, number: number, shot: Shot, opensNote: boolean}} Stop */

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const control = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (element(id));
const canvases = [...document.querySelectorAll("canvas")];
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const motionMilliseconds = 450;
const stepMilliseconds = 800;

/** @type {Stop[]} */
let stops = [];
let index = 0;
let playTimer = 0;
let motionFrame = 0;

/** @param {string} packed */
async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const chapter = /** @type {Chapter} */ (await new Response(stream).json());
  await Promise.all(chapter.reels.map(loadImages));
  return chapter;
}

function paintViews(stop = stops[index], progress = 1) {
  stop.shot.views.forEach(({ takes }, place) => {
    const canvas = canvases[place];
    const { reels } = stop.chapter;
    // The widest that need hardly shrink, so that its text can be read.
    const fitting = takes.find(({ reel }) => reels[reel].width / 4 <= canvas.clientWidth * 1.06);
    paintTake(canvas, reels, fitting || takes[takes.length - 1], progress);
  });
}

/**
 * A step back is the later stop's motion in reverse.
 * @param {Stop} later
 * @param {boolean} isForward
 */
function animate(later, isForward) {
  const start = performance.now();
  const frame = () => {
    const done = (performance.now() - start) / motionMilliseconds;
    if (done >= 1)
      return paintViews();
    paintViews(later, isForward ? done : 1 - done);
    motionFrame = requestAnimationFrame(frame);
  };
  frame();
}

/**
 * Unchanged text is left alone, or a screen reader would say it again.
 * @param {string} id
 * @param {string} html
 */
function showHtml(id, html) {
  if (element(id).dataset.html !== html) {
    element(id).innerHTML = element(id).dataset.html = html;
    element(id).scrollTop = 0;
  }
}

/** @param {Answer} answer */
function addAnswer(answer) {
  const button = element("answers").appendChild(document.createElement("button"));
  if (answer.take)
    paintTake(button.appendChild(document.createElement("canvas")), stops[index].chapter.reels, answer.take, 1);
  button.append(answer.label);
  button.setAttribute("aria-label", answer.cells ? `${answer.cells}: ${answer.label}` : answer.label);
  button.onclick = () => {
    if (answer.right) {
      go(index + 1);
      (element("answers").querySelector("button") || element("forward")).focus({ preventScroll: true });
    }
    element("feedback").className = button.className = answer.right ? "" : "wrong";
    element("feedback").textContent = answer.reason;
  };
}

/** @param {number} target */
function show(target) {
  const from = index;
  index = Math.max(0, Math.min(target, stops.length - 1));
  const { chapter, number, shot } = stops[index];
  showHtml("note", chapter.notes[shot.note]);
  showHtml("caption", shot.caption);
  element("caveat").textContent = chapter.caveat;
  element("place").textContent = shot.label;
  element("feedback").textContent = "";
  element("answers").replaceChildren();
  shot.answers.forEach(addAnswer);
  control("chapter").value = String(number);
  control("timeline").value = String(index);
  control("timeline").setAttribute("aria-valuetext", shot.label);
  control("back").disabled = control("previous").disabled = index === 0;
  control("forward").disabled = control("next").disabled = index === stops.length - 1;
  /** @type {HTMLElement} */ (document.querySelector("main")).dataset.views = String(shot.views.length);
  canvases.forEach((canvas, place) => {
    canvas.hidden = place >= shot.views.length;
    canvas.setAttribute("aria-label", canvas.hidden ? "" : shot.views[place].label);
  });

  cancelAnimationFrame(motionFrame);
  const later = stops[Math.max(from, index)];
  const moves = later.shot.views.some(({ takes }) => takes[0].pictures.length > 1) && later.shot.views.length === shot.views.length;
  if (Math.abs(index - from) === 1 && moves && !reducedMotion.matches)
    animate(later, index > from);
  else
    paintViews();
}

/** @param {boolean} playing */
function setPlaying(playing) {
  clearInterval(playTimer);
  element("play").setAttribute("aria-pressed", String(playing));
  // A screen reader could not keep up with the narration.
  element("caption").setAttribute("aria-live", playing ? "off" : "polite");
  playTimer = playing ? window.setInterval(playOn, stepMilliseconds) : 0;
}

function playOn() {
  show(index + 1);
  const { chapter, shot, opensNote } = stops[index];
  if (index === stops.length - 1 || shot.answers.length > 0 || (opensNote && chapter.notes[shot.note]))
    pause();
}

function togglePlay() {
  if (playTimer)
    return pause();
  setPlaying(true);
  if (index === stops.length - 1)
    show(0);
  else
    playOn();
}

/** The address then names the moment, for a link to it. */
function pause() {
  setPlaying(false);
  const { number, shot } = stops[index];
  const link = `#${new URLSearchParams({ chapter: String(number), note: String(shot.note + 1), step: shot.step })}`;
  try {
    history.replaceState(null, "", link);
  } catch (refused) {
    // Some course sites frame the page where it may not, and Safari limits how often.
  }
}

/** @param {number} target */
function go(target) {
  show(target);
  pause();
}

/** A clicker scrolls through a long note before it goes on. */
function readOn() {
  const note = element("note");
  if (note.scrollTop + note.clientHeight < note.scrollHeight - 2)
    note.scrollTop += note.clientHeight * 0.75;
  else
    go(index + 1);
}

/** @param {number} direction */
function leap(direction) {
  let target = index + direction;
  while (stops[target] && !stops[target].opensNote)
    target += direction;
  go(target);
}

/** Goes to the stop that a link names or, if that was not recorded, to the nearest before it. */
function followLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  const step = /^\d+$/.test(link.get("step") || "") ? BigInt(link.get("step") || "") : null;
  const named = stops.filter(({ number, shot }) => number === Number(link.get("chapter") || 1) &&
    (!link.has("note") || shot.note + 1 === Number(link.get("note"))));
  const nearest = named.reduce((best, stop) => step !== null && BigInt(stop.shot.step) <= step &&
    (BigInt(stop.shot.step) > BigInt(best.shot.step) || BigInt(best.shot.step) > step) ? stop : best, named[0]);
  setPlaying(false);
  show(stops.indexOf(nearest));
}

function listen() {
  /** @type {Record<string, () => void>} */
  const commands = {
    play: togglePlay, back: () => go(index - 1), forward: () => go(index + 1), previous: () => leap(-1), next: () => leap(1),
  };
  for (const [id, command] of Object.entries(commands))
    element(id).onclick = command;
  /** @type {Record<string, () => void>} */
  const keys = {
    " ": togglePlay, ArrowLeft: commands.back, ArrowRight: commands.forward, PageUp: commands.back, PageDown: readOn,
    ArrowUp: commands.previous, ArrowDown: commands.next, Home: () => go(0), End: () => go(stops.length),
  };
  document.onkeydown = (event) => {
    const { target, key } = event;
    const isTaken = key === " " ? target instanceof HTMLButtonElement || target instanceof HTMLSelectElement :
      /^Arrow(Up|Down)/.test(key) && (target === element("chapter") || target === element("note"));
    if (keys[key] && !isTaken && !event.altKey && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      keys[key]();
    }
  };
  // A click must leave Space to play.
  for (const id of Object.keys(commands))
    element(id).onmousedown = (event) => event.preventDefault();
  control("timeline").oninput = () => go(Number(control("timeline").value));
  control("chapter").onchange = () => go(stops.findIndex(({ number }) => number === Number(control("chapter").value)));

  let swipeStart = 0;
  for (const canvas of canvases) {
    canvas.onpointerdown = (event) => (swipeStart = event.clientX);
    canvas.onpointerup = (event) => Math.abs(event.clientX - swipeStart) > 40 && go(index + Math.sign(swipeStart - event.clientX));
  }
  window.onhashchange = followLink;
  darkScheme.onchange = () => show(index);
  const resized = new ResizeObserver(() => paintViews());
  canvases.forEach((canvas) => resized.observe(canvas));
}

Promise.all((element("chapters").textContent || "").split("\n").map(unpack)).then((chapters) => {
  stops = chapters.flatMap((chapter, before) => chapter.shots.map((shot, at) => (
    { chapter, number: before + 1, shot, opensNote: at === 0 || shot.note !== chapter.shots[at - 1].note })));
  element("chapter").append(...chapters.map(({ title }, before) => new Option(`${before + 1}. ${title}`, String(before + 1))));
  element("chapter").hidden = chapters.length === 1;
  document.body.classList.toggle("silent", chapters.every(({ notes }) => notes.every((note) => !note)));
  control("timeline").max = String(stops.length - 1);
  listen();
  followLink();
});
