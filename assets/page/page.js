// Shows a dataset from the files beside the page. Names from the scenario reach the page only as text nodes.
"use strict";

const byId = (id) => document.getElementById(id);
const dataset = JSON.parse(byId("dataset").textContent);
const state = { split: dataset.splits[0], sequence: 0, camera: 0, output: "rgb", frame: 0, playing: false };
const MOST_STAGES = 400; // Beyond this, only those around the frame are loaded.

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const padded = (number, digits) => String(number).padStart(digits, "0");
const grouped = (number) => number.toLocaleString("en");
const cssColor = (color) => `rgb(${color.join(" ")})`;
const camera = () => state.split.cameras[state.camera];
const frameCount = () => state.split.frames[state.sequence];
const stride = () => state.split.strides[state.sequence];
const viewFolder = () => [state.split.name, padded(state.sequence, 3), camera().name].map(encodeURIComponent).join("/");

// Scripts under index.files/ hand their data to take().
window.everstreet = { take: (json) => (document.currentScript.data = JSON.parse(json)) };

/** Resolves to null if the file is not there. */
function loadScript(kind, frame) {
  return new Promise((resolve) => {
    const script = make("script", { src: `index.files/${viewFolder()}/${kind}-${padded(frame, 6)}.js` });
    script.onload = script.onerror = () => {
      script.remove();
      resolve(script.data ?? null);
    };
    document.head.append(script);
  });
}

// The picture

/** A page on disk may not read an image's pixels, but a filter may recolour them. */
function addPalette(id, colorOf, clearsZero = false) {
  const tables = ["R", "G", "B"].map((name, channel) => {
    const values = Array.from({ length: 256 }, (_, value) => Math.min(1, (colorOf(value)[channel] + 0.25) / 255));
    return makeSvg(`feFunc${name}`, { type: "table", tableValues: values.join(" ") });
  });
  const steps = [makeSvg("feComponentTransfer", {}, ...tables)];
  if (clearsZero) steps.unshift(makeSvg("feColorMatrix", { values: "1 0 0 0 0  0 1 0 0 0  0 0 1 0 0  255 0 0 0 0" }));
  const area = { x: 0, y: 0, width: 1, height: 1 };
  byId("filters").append(makeSvg("filter", { id, "color-interpolation-filters": "sRGB", ...area }, ...steps));
}

/** Whether an output is shown from the details, which a long sequence has for only some frames. */
const isDetail = (output) =>
  output === "instance" || output === "flow" || (output === "depth" && state.split.encoding.depth === "npy");
const needsDetails = () => byId("boxes").checked || isDetail(state.output) || isDetail(byId("overlay").value);
const step = () => (needsDetails() ? stride() : 1);

/** Resolves to null if the file is not there. */
async function loadImage(output, frame, details) {
  const extension = output === "rgb" && state.split.encoding.rgb === "jpeg" ? "jpg" : "png";
  const file = `${viewFolder()}/${output}/${padded(frame, 6)}.${extension}`;
  const image = make("img", { alt: output, src: isDetail(output) ? details?.pictures[output] ?? "" : file });
  if (output !== "rgb" && output !== "albedo") image.className = "labels";
  if (!isDetail(output) && ["semantic", "depth", "far_depth"].includes(output)) image.style.filter = `url(#${output})`;
  return image.decode().then(() => image, () => null);
}

/** Far depth lies over depth, and is clear where it has no value. */
async function loadLayer(output, frame, details) {
  const parts = output === "depth" && state.split.far_depth ? [output, "far_depth"] : [output];
  const images = await Promise.all(parts.map((part) => loadImage(part, frame, details)));
  return images.includes(null) ? null : make("div", {}, ...images);
}

function drawObjects(meta) {
  const shapes = [];
  for (const object of meta.objects) {
    const [x, y, width, height] = object.box;
    const color = dataset.classes.find((entry) => entry.name === object.class).color;
    const title = makeSvg("title", {}, `${object.class} ${object.id} (${object.style}), ${object.pixels} pixels`);
    const stroke = cssColor(color.map((value) => 90 + (165 / 255) * value));
    shapes.push([width * height, makeSvg("rect", { x, y, width, height, stroke }, title)]);
    for (const link of object.keypoints ? dataset.links : []) {
      const [[x1, y1, seen1], [x2, y2, seen2]] = link.map((index) => object.keypoints[index]);
      if (seen1 === 0 || seen2 === 0) continue;
      const line = { x1, y1, x2, y2, transform: "translate(0.5 0.5)", stroke: seen1 + seen2 === 4 ? "lime" : "red" };
      shapes.push([0, makeSvg("line", line)]);
    }
  }
  shapes.sort((a, b) => b[0] - a[0]); // Small ones on top, where the pointer can reach them.
  return makeSvg("svg", { viewBox: `0 0 ${camera().width} ${camera().height}` }, ...shapes.map((shape) => shape[1]));
}

/** All layers change together, so that an overlay is never another frame's. */
async function showPicture() {
  const { frame } = state;
  const outputs = [state.output, byId("overlay").value].filter(Boolean);
  const details = needsDetails() ? await loadScript("details", frame) : null;
  const layers = await Promise.all(outputs.map((output) => loadLayer(output, frame, details)));
  if (layers[1]) layers[1].style.opacity = "var(--opacity)";
  const objects = details && byId("boxes").checked ? [drawObjects(details.meta)] : [];
  byId("picture").replaceChildren(...layers.filter(Boolean), ...objects);
  byId("picture").dataset.frame = frame;
  const notes = [`${(frame / state.split.fps).toFixed(2)} s.`];
  if (layers.includes(null)) notes.push("This frame has not been written.");
  if (step() > 1) notes.push(`The page has objects, instance, flow and float depth for one frame in ${grouped(step())}.`);
  byId("status").textContent = notes.join(" ");
  byId("legend").hidden = !outputs.includes("semantic");
}

// The stages

let blocks = new Map(); // Of the chosen view, by first frame; null for one that is not there.
let stages = [];
let shownStage;

/** Joins the parts of stages that lie in several blocks. */
function gatherStages() {
  stages = [];
  for (const first of [...blocks.keys()].sort((a, b) => a - b)) {
    for (const part of blocks.get(first)?.stages ?? []) {
      if (stages.at(-1)?.stage !== part.stage) stages.push({ ...part, frames: 0, counts: new Map() });
      const stage = stages.at(-1);
      Object.assign(stage, { last: part.last, factors: part.factors, frames: stage.frames + part.frames });
      for (const [id, objects, pixels] of part.counts) {
        const [objectsBefore, pixelsBefore] = stage.counts.get(id) ?? [0, 0];
        stage.counts.set(id, [objectsBefore + objects, pixelsBefore + pixels]);
      }
    }
  }
}

function listStages() {
  gatherStages();
  const label = ({ stage, name, first, last }) => `${stage}: ${name}, frames ${grouped(first)} to ${grouped(last)}`;
  byId("stages").replaceChildren(...stages.map((stage) => make("option", { value: stage.first }, label(stage))));
  const bars = stages.map((stage) => {
    const bar = make("div", { title: stage.name, onclick: () => goTo(stage.first, Math.ceil) }, stage.name);
    bar.style.left = `${(100 * stage.first) / frameCount()}%`;
    bar.style.width = `${(100 * (stage.last + 1 - stage.first)) / frameCount()}%`;
    return bar;
  });
  byId("timeline").replaceChildren(...bars);
  shownStage = null;
  showStage();
}

/** Loads the frame's block, and then others outwards from it while the list stays short. */
async function loadStages() {
  const size = dataset.block_frames;
  const own = state.frame - (state.frame % size);
  if (blocks.has(own)) return;
  const loading = (blocks = new Map([[own, null]]));
  const firsts = Array.from({ length: Math.ceil(frameCount() / size) }, (_, index) => index * size);
  firsts.sort((a, b) => Math.abs(a - own) - Math.abs(b - own));
  for (let done = 0, batch = 1; done < firsts.length; done += batch, batch = Math.min(2 * batch, 32)) {
    const wanted = firsts.slice(done, done + batch);
    const loaded = await Promise.all(wanted.map((first) => loadScript("counts", first)));
    if (blocks !== loading) return;
    wanted.forEach((first, index) => blocks.set(first, loaded[index]));
    listStages();
    if (stages.length > MOST_STAGES) return;
  }
}

function describe(value) {
  if (Array.isArray(value)) return value.map(describe).join(", ");
  if (typeof value === "number") return String(Number(value.toPrecision(5)));
  if (typeof value !== "object") return String(value);
  const pair = ([key, inner]) => `${key} ${typeof inner === "object" ? `[${describe(inner)}]` : describe(inner)}`;
  return Object.entries(value).map(pair).join(", ");
}

const tableRow = (tag, ...cells) => make("tr", {}, ...cells.map((cell) => make(tag, {}, cell)));

function classLabel({ name, color }) {
  const swatch = make("i");
  swatch.style.background = cssColor(color);
  return make("span", {}, swatch, name);
}

function showStage() {
  const index = stages.findIndex(({ first, last }) => first <= state.frame && state.frame <= last);
  const stage = stages[index];
  if (stage === shownStage) return;
  shownStage = stage;
  byId("stages").selectedIndex = index;
  [...byId("timeline").children].forEach((bar, place) => bar.classList.toggle("current", place === index));
  byId("counts").replaceChildren();
  byId("factors").replaceChildren();
  byId("counted").textContent = stage
    ? `Summed over ${grouped(stage.frames)} frames.`
    : "Counts and factors appear when `generate` has finished these frames.";
  if (!stage) return;

  byId("counts").append(tableRow("th", "class", "objects", "a frame", "of pixels"));
  for (const entry of dataset.classes.filter((each) => each.has_instances)) {
    const [objects, pixels] = stage.counts.get(entry.id) ?? [0, 0];
    const share = `${((100 * pixels) / stage.frames / camera().width / camera().height).toFixed(2)}%`;
    byId("counts").append(tableRow("td", classLabel(entry), grouped(objects), (objects / stage.frames).toFixed(1), share));
  }
  const groups = new Set(["light", "weather", "materials", "sensor", "ego", ...Object.keys(stage.factors)]);
  for (const group of groups) {
    const values = stage.factors[group];
    const rows = Array.isArray(values) ? [["", values]] : Object.entries(values ?? {});
    for (const [key, value] of rows) byId("factors").append(tableRow("td", key ? `${group}.${key}` : group, describe(value)));
  }
}

// The controls

let isDrawing = false;
let isStale = false;

/** Draws one frame at a time, and then only the latest that was asked for, so that scrubbing builds no queue. */
async function draw() {
  isStale = true;
  if (isDrawing) return;
  isDrawing = true;
  try {
    while (isStale) {
      isStale = false;
      loadStages();
      showStage();
      await showPicture();
    }
  } finally {
    isDrawing = false;
  }
}

function goTo(frame, round = Math.round) {
  const last = Math.floor((frameCount() - 1) / step());
  state.frame = step() * Math.max(0, Math.min(last, round((frame || 0) / step())));
  byId("scrub").value = byId("frame").value = state.frame;
  return draw();
}

function togglePlay() {
  const own = (state.playing = state.playing ? false : Symbol());
  byId("play").textContent = own ? "Pause" : "Play";
  const advance = async () => {
    if (state.playing !== own) return;
    const due = performance.now() + 1000 / state.split.fps;
    await goTo(state.frame + step() < frameCount() ? state.frame + step() : 0);
    setTimeout(advance, due - performance.now());
  };
  if (own) advance();
}

function chooseOutput(output) {
  state.output = output;
  for (const button of byId("outputs").children) button.setAttribute("aria-pressed", button.value === output);
  goTo(state.frame);
}

function chooseView() {
  state.sequence = byId("sequence").selectedIndex;
  state.camera = byId("camera").selectedIndex;
  byId("scrub").max = byId("frame").max = frameCount() - 1;
  byId("picture").style.setProperty("--aspect", camera().width / camera().height);
  const { width, height } = camera();
  byId("summary").textContent = `${grouped(frameCount())} frames of ${width} × ${height}, ${state.split.fps} a second`;
  blocks = new Map();
  listStages();
  chooseOutput(state.output);
}

/** Keeps the choice if the new list has it. */
function fillSelect(id, names) {
  const chosen = byId(id).value;
  byId(id).replaceChildren(...names.map((name) => make("option", { value: name }, name || "none")));
  byId(id).selectedIndex = Math.max(0, names.indexOf(chosen));
}

function chooseSplit() {
  state.split = dataset.splits[byId("split").selectedIndex];
  const images = state.split.outputs.filter((output) => output !== "occlusion" && output !== "keypoints");
  fillSelect("sequence", state.split.frames.map((_, index) => padded(index, 3)));
  fillSelect("camera", state.split.cameras.map((each) => each.name));
  fillSelect("overlay", ["", ...images]);
  const buttons = images.map((output) => make("button", { value: output, onclick: () => chooseOutput(output) }, output));
  byId("outputs").replaceChildren(...buttons);
  if (!images.includes(state.output)) state.output = images[0];
  chooseView();
}

byId("credits").textContent = dataset.credits.join(". ");
addPalette("semantic", (value) => dataset.classes.find((entry) => entry.id === value)?.color ?? [0, 0, 0]);
addPalette("depth", (value) => dataset.depth_colors[value]);
addPalette("far_depth", () => dataset.depth_colors.at(-1), true);
byId("legend").append(...dataset.classes.slice(1).map(classLabel));
byId("split").onchange = chooseSplit;
byId("sequence").onchange = byId("camera").onchange = chooseView;
byId("overlay").onchange = byId("boxes").onchange = () => goTo(state.frame);
byId("opacity").oninput = () => byId("picture").style.setProperty("--opacity", byId("opacity").value);
byId("scrub").oninput = ({ target }) => goTo(target.valueAsNumber);
byId("frame").onchange = ({ target }) => goTo(target.valueAsNumber, target.valueAsNumber > state.frame ? Math.ceil : Math.floor);
byId("stages").onchange = ({ target }) => goTo(Number(target.value), Math.ceil);
byId("play").onclick = togglePlay;
document.onkeydown = (event) => {
  if (event.altKey || event.target.matches("select, #frame, #opacity")) return;
  const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (direction) goTo(state.frame + direction * step());
  else if (event.key === " " && !event.target.matches("button, #boxes")) togglePlay();
  else return;
  event.preventDefault();
};
byId("opacity").oninput();
fillSelect("split", dataset.splits.map((split) => split.name));
chooseSplit();
