"use strict";
const element = (id) => document.getElementById(id);
const data = JSON.parse(element("data").textContent);
const { screen: machineScreen, window: clipWindow, artPixel } = data;
const canvas = element("screen");
const margin = Math.min(96, 8 + data.sprites.reduce((most, s) => Math.max(most, s.width * artPixel, s.height), 0));
const state = { sprite: null, x: 0, y: 0, order: [], step: 0, playing: true, due: 0 };
const number = (value) => Math.round(value).toLocaleString("en");
const modulo = (value, size) => ((value % size) + size) % size;

// A position rounds down to one that the bank can show: a place for a stored phase, and that phase.
function locate(sprite, axis, position) {
  const rounded = position - modulo(position, sprite.step[axis]);
  const phase = modulo(rounded / sprite.step[axis], sprite.shifts[axis]);
  return { phase, start: rounded - phase * sprite.step[axis] };
}

function drawCell(context, sprite, cell, x, y) {
  const { perRow, width, height } = sprite.atlas;
  context.imageSmoothingEnabled = false;
  context.drawImage(sprite.image, (cell % perRow) * width, Math.floor(cell / perRow) * height, width, height,
    x, y, width * artPixel, height);
}

function drawScenery(context) {
  context.fillStyle = "#11131a";
  context.fillRect(-margin, -margin, canvas.width, canvas.height);
  context.fillStyle = "#39445c";
  context.fillRect(0, 0, machineScreen.width, machineScreen.height);
  for (let y = 0; y < clipWindow.height; y += 8) {
    for (let x = 0; x < clipWindow.width; x += 8) {
      context.fillStyle = (x + y) % 16 ? "#5a6e96" : "#52658b";
      context.fillRect(clipWindow.x + x, clipWindow.y + y,
        Math.min(8, clipWindow.width - x), Math.min(8, clipWindow.height - y));
    }
  }
}

function draw() {
  const { sprite } = state;
  const frame = state.order[state.step];
  const offset = sprite.offsets?.[frame] ?? { x: 0, y: 0 };
  const across = locate(sprite, "x", state.x + offset.x * artPixel);
  const down = locate(sprite, "y", state.y + offset.y);
  const cell = (frame * sprite.shifts.y + down.phase) * sprite.shifts.x + across.phase;
  const context = canvas.getContext("2d");
  context.save();
  context.translate(margin, margin);
  drawScenery(context);
  context.globalAlpha = 0.2;
  drawCell(context, sprite, cell, across.start, down.start);
  context.globalAlpha = 1;
  context.beginPath();
  context.rect(clipWindow.x, clipWindow.y, clipWindow.width, clipWindow.height);
  context.clip();
  drawCell(context, sprite, cell, across.start, down.start);
  context.restore();
  element("frame").value = state.step;
  const phase = sprite.shifts.x > 1 ? `, phase ${across.phase * sprite.step.x}` : "";
  element("position").textContent = `X ${state.x}, Y ${state.y}, frame ${frame}${phase}`;
}

function chooseAnimation() {
  const { sprite } = state;
  state.order = sprite.tags[element("tag").selectedIndex - 1]?.frames ?? [...Array(sprite.frameCount).keys()];
  state.step = 0;
  element("frame").max = state.order.length - 1;
  draw();
}

function select(sprite) {
  state.sprite?.row.setAttribute("aria-selected", false);
  state.sprite = sprite;
  sprite.row.setAttribute("aria-selected", true);
  element("tag").replaceChildren(new Option("All frames"), ...sprite.tags.map((tag) => new Option(tag.name)));
  element("tag").hidden = sprite.tags.length === 0;
  chooseAnimation();
}

function describeCost({ kind, size, mean, worst }) {
  const unit = data.timing?.unit ?? "cycles";
  const time = mean === undefined ? "" : `, ${number(mean)} ${unit} (worst ${number(worst)})`;
  return `${kind}: ${number(size)} bytes${time}`;
}

function addRow(sprite) {
  const row = (sprite.row = element("sprites").insertRow());
  const thumbnail = row.insertCell().appendChild(document.createElement("canvas"));
  Object.assign(thumbnail, { width: sprite.width * artPixel, height: sprite.height });
  const [across, down] = machineScreen.pixel;
  const scale = Math.min(2, 96 / Math.max(thumbnail.width * across, thumbnail.height * down));
  thumbnail.style.width = `${thumbnail.width * across * scale}px`;
  thumbnail.style.height = `${thumbnail.height * down * scale}px`;
  drawCell(thumbnail.getContext("2d"), sprite, 0, 0, 0);
  const name = row.insertCell();
  name.textContent = sprite.label;
  name.appendChild(document.createElement("small")).textContent = [sprite.file, sprite.remark].filter(Boolean).join("\n");
  const costs = sprite.costs.map(describeCost).join("\n");
  for (const text of [`${sprite.width}x${sprite.height}`, sprite.frameCount, number(sprite.bytes), costs]) {
    row.insertCell().textContent = text;
  }
  row.tabIndex = 0;
  row.onclick = row.onfocus = () => select(sprite);
}

function animate(now) {
  if (state.playing && state.order.length > 1 && now >= state.due) {
    const { durations, tickRate } = state.sprite;
    state.step = (state.step + 1) % state.order.length;
    state.due = now + (durations ? (durations[state.order[state.step]] * 1000) / (tickRate ?? 1000) : 125);
    draw();
  }
  requestAnimationFrame(animate);
}

function setPlaying(playing) {
  state.playing = playing;
  element("play").textContent = playing ? "Pause" : "Play";
}

function moveTo(x, y) {
  state.x = Math.max(-margin, Math.min(machineScreen.width + margin, x));
  state.y = Math.max(-margin, Math.min(machineScreen.height + margin, y));
  draw();
}

function drag(event) {
  if (event.buttons) {
    const box = canvas.getBoundingClientRect();
    const offset = state.sprite.offsets?.[0] ?? { x: 0, y: 0 };
    const x = ((event.clientX - box.left) * canvas.width) / box.width - (state.sprite.width / 2 + offset.x) * artPixel;
    const y = ((event.clientY - box.top) * canvas.height) / box.height - (state.sprite.height / 2 + offset.y);
    moveTo(Math.round(x) - margin, Math.round(y) - margin);
  }
}

function listen() {
  canvas.onpointermove = drag;
  canvas.onpointerdown = (event) => {
    drag(event);
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  };
  canvas.onkeydown = (event) => {
    const move = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (move) {
      event.preventDefault();
      moveTo(state.x + move[0], state.y + move[1]);
    }
  };
  element("play").onclick = () => setPlaying(!state.playing);
  element("tag").onchange = chooseAnimation;
  element("frame").oninput = (event) => {
    setPlaying(false);
    state.step = Number(event.target.value);
    draw();
  };
}

function start() {
  const [across, down] = machineScreen.pixel;
  element("machine").textContent = data.machine;
  Object.assign(canvas, { width: machineScreen.width + 2 * margin, height: machineScreen.height + 2 * margin });
  canvas.style.width = `${canvas.width * across * Math.max(1, Math.floor(800 / (canvas.width * across)))}px`;
  canvas.style.aspectRatio = `${canvas.width * across} / ${canvas.height * down}`;
  data.sprites.forEach(addRow);
  state.x = clipWindow.x + (clipWindow.width >> 1);
  state.y = clipWindow.y + (clipWindow.height >> 1);
  select(data.sprites.find((sprite) => sprite.frameCount > 1) ?? data.sprites[0]);
  listen();
  requestAnimationFrame(animate);
}

for (const sprite of data.sprites) {
  sprite.image = Object.assign(new Image(), { src: sprite.atlas.address });
}
addEventListener("load", start);
