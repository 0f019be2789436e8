// The interactive map of a player's page. Every text that it shows comes from the markup.
'use strict';

/**
 * @typedef {object} Marker An army's banner, or the name of a county or settlement.
 * @property {HTMLElement} element
 * @property {number} x
 * @property {number} y
 * @property {boolean} isArmy
 */

const TAP_DISTANCE_PX = 8;
const ROW_HEIGHT_PX = 26;
const CHARACTER_WIDTH_PX = 7.5;
const MAX_SCALE = 6;

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function findElement(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new TypeError(`No ${type.name} matches ${selector}`);
  return element;
}

const mapElement = findElement('.viewport', HTMLElement);
const svg = findElement('.viewport svg', SVGSVGElement);
const details = findElement('.details', HTMLElement);
const orderText = document.querySelector('textarea');
const { width: mapWidth, height: mapHeight } = svg.viewBox.baseVal;

/** @type {Marker[]} In order of priority for the space on screen. */
const markers = [...mapElement.querySelectorAll('button')].map((element) => ({
  element,
  x: Number(element.dataset.x),
  y: Number(element.dataset.y),
  isArmy: element.classList.contains('army'),
}));
/** The map position at the centre of the viewport, and the pixels per map unit. */
const view = { x: 0, y: 0, scale: 1 };
/** @type {Map<number, PointerEvent>} The latest event of each pressed pointer. */
const pointers = new Map();
/** @type {Map<Marker, {line: string, arrow: SVGPathElement}>} The latest order of each army. */
const orders = new Map();
/** @type {Marker | undefined} The own army that waits for a destination. */
let selectedArmy;
let dragDistance = 0;

/** Shows every banner in view, below any that it would cover, and each name that has room. */
function layOutMarkers() {
  const { clientWidth: width, clientHeight: height } = mapElement;
  /** @type {{x: number, y: number, width: number}[]} */
  const boxes = [];
  for (const { element, x, y, isArmy } of markers) {
    const box = {
      x: (x - view.x) * view.scale + width / 2,
      y: (y - view.y) * view.scale + height / 2 - (isArmy ? ROW_HEIGHT_PX : 0),
      width: element.textContent.length * CHARACTER_WIDTH_PX + (isArmy ? 22 : 10),
    };
    // A settlement's symbol, at the start of its name, marks its position.
    if (element.classList.contains('settlement')) box.x += box.width / 2 - 4;
    const isCovered = () => boxes.some((other) =>
      Math.abs(other.x - box.x) < (other.width + box.width) / 2 && Math.abs(other.y - box.y) < ROW_HEIGHT_PX - 1);
    const margin = isArmy ? 0 : box.width / 2;
    const isInView = box.x > margin && box.x < width - margin && box.y > 0 && box.y < height;
    while (isArmy && isInView && isCovered()) box.y -= ROW_HEIGHT_PX / 2;
    const isHidden = !isInView || isCovered();
    if (element.hidden !== isHidden) element.hidden = isHidden;
    if (isHidden) continue;
    boxes.push(box);
    element.style.left = `${box.x}px`;
    element.style.top = `${box.y}px`;
  }
}

/**
 * Pans by (dx, dy) pixels, and zooms by `factor` about the client position `anchor` or the centre.
 * @param {number} dx
 * @param {number} dy
 * @param {number} factor
 * @param {{clientX: number, clientY: number}} [anchor]
 */
function moveView(dx, dy, factor, anchor) {
  const { left, top, width, height } = mapElement.getBoundingClientRect();
  const minScale = Math.min(width / mapWidth, height / mapHeight);
  const scale = Math.max(minScale, Math.min(MAX_SCALE, view.scale * factor));
  const shift = 1 / view.scale - 1 / scale;
  view.x += (anchor ? anchor.clientX - left - width / 2 : 0) * shift - dx / scale;
  view.y += (anchor ? anchor.clientY - top - height / 2 : 0) * shift - dy / scale;
  view.x = Math.max(0, Math.min(mapWidth, view.x));
  view.y = Math.max(0, Math.min(mapHeight, view.y));
  view.scale = scale;
  svg.setAttribute('viewBox',
    [view.x - width / scale / 2, view.y - height / scale / 2, width / scale, height / scale].join(' '));
  layOutMarkers();
}

function resetView() {
  const [x0, y0, x1, y1] = (mapElement.dataset.bounds ?? '').split(' ').map(Number);
  view.x = (x0 + x1) / 2;
  view.y = (y0 + y1) / 2;
  view.scale = Math.min(mapElement.clientWidth / (x1 - x0), mapElement.clientHeight / (y1 - y0));
  moveView(0, 0, 1);
}

/**
 * Adds the order for `army` to go to `county`, in place of its previous one.
 * @param {Marker} army
 * @param {Marker} county
 * @returns {string[]} The order, and the arrival date if the page has it.
 */
function writeOrder(army, county) {
  if (!orderText) return [];
  const route = new RegExp(` ${county.element.dataset.county}([ms])(\\d+)`).exec(army.element.dataset.routes ?? '');
  const pattern = army.element.dataset[route?.[1] === 's' ? 'sail' : 'march'] ?? '';
  const line = pattern.replace('\n', () => county.element.dataset.name ?? '');
  const previous = orders.get(army);
  const arrow = previous?.arrow ?? document.createElementNS('http://www.w3.org/2000/svg', 'path');
  arrow.setAttribute('d', `M${army.x} ${army.y} ${county.x} ${county.y}`);
  findElement('.orders', SVGGElement).append(arrow);
  orders.set(army, { line, arrow });
  orderText.value = [...orderText.value.split('\n').filter((text) => text && text !== previous?.line), line].join('\n');
  return [line, findElement(`.arrivals [value="${route?.[2] ?? ''}"]`, HTMLElement).textContent];
}

/** @param {Marker | undefined} marker The tapped marker, or undefined for the sea. */
function selectMarker(marker) {
  const data = marker?.element.dataset;
  const county = markers.find(({ element }) => data?.county && element.dataset.county === data.county);
  let lines = (data?.details ?? county?.element.dataset.details ?? details.dataset.hint ?? '').split('\n');
  if (selectedArmy && county && county.element.dataset.county !== selectedArmy.element.dataset.origin)
    lines = writeOrder(selectedArmy, county);
  selectedArmy?.element.classList.remove('selected');
  selectedArmy = data?.march && marker !== selectedArmy ? marker : undefined;
  selectedArmy?.element.classList.add('selected');
  mapElement.classList.toggle('ordering', Boolean(selectedArmy));
  details.replaceChildren(...lines.map((textContent) => Object.assign(document.createElement('p'), { textContent })));
  const outline = svg.querySelector(`[data-county="${data?.county}"]`);
  findElement('.selection', SVGPathElement).setAttribute('d', outline?.getAttribute('d') ?? '');
}

mapElement.addEventListener('click', ({ target, detail }) => {
  // `detail` is 0 for a key press.
  if ((detail > 0 && dragDistance > TAP_DISTANCE_PX) || !(target instanceof Element)) return;
  const county = target.getAttribute('data-county');
  selectMarker(markers.find(({ element }) => element === target) ??
    markers.find(({ element }) => element.dataset.county === county));
});

mapElement.addEventListener('pointerdown', (event) => {
  if (event.isPrimary) dragDistance = 0;
  pointers.set(event.pointerId, event);
});

addEventListener('pointermove', (event) => {
  const last = pointers.get(event.pointerId);
  if (!last) return;
  const other = [...pointers.values()].find((pointer) => pointer !== last);
  const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
  /** @param {PointerEvent} pointer */
  const measureSpan = (pointer) => other ? Math.hypot(pointer.clientX - other.clientX, pointer.clientY - other.clientY) || 1 : 1;
  dragDistance += Math.hypot(dx, dy);
  pointers.set(event.pointerId, event);
  moveView(dx / pointers.size, dy / pointers.size, measureSpan(event) / measureSpan(last),
    other && { clientX: (event.clientX + other.clientX) / 2, clientY: (event.clientY + other.clientY) / 2 });
});

addEventListener('pointerup', (event) => pointers.delete(event.pointerId));
addEventListener('pointercancel', (event) => pointers.delete(event.pointerId));
addEventListener('resize', () => moveView(0, 0, 1));

mapElement.addEventListener('wheel', (event) => {
  event.preventDefault();
  moveView(0, 0, 2 ** (-Math.max(-200, Math.min(200, event.deltaY)) / 300), event);
}, { passive: false });

mapElement.addEventListener('keydown', (event) => {
  const step = { ArrowLeft: [80, 0], ArrowRight: [-80, 0], ArrowUp: [0, 80], ArrowDown: [0, -80] }[event.key];
  if (!step) return;
  event.preventDefault();
  moveView(step[0], step[1], 1);
});

findElement('.zoom-in', HTMLElement).addEventListener('click', () => moveView(0, 0, 1.6));
findElement('.zoom-out', HTMLElement).addEventListener('click', () => moveView(0, 0, 1 / 1.6));
findElement('.zoom-reset', HTMLElement).addEventListener('click', resetView);

// The text stays selected, so that the player can copy it if the browser refuses the clipboard.
document.querySelector('.copy')?.addEventListener('click', async () => {
  orderText?.select();
  await navigator.clipboard.writeText(orderText?.value ?? '');
  details.textContent = details.dataset.copied ?? '';
});

document.documentElement.classList.add('scripted');
resetView();
selectMarker(undefined);
