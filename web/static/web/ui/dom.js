// Describing a page with `h`, and changing the document to match with `render`. Elements that stay
// are kept, with their focus and what was typed in them. A string only ever becomes text.

/**
 * Attributes, and also: `on…` handlers, `--…` CSS variables, and `key`, a change of which makes
 * a new element.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Props
 * @typedef {{tag: string, props: Props, children: Child[]}} Description
 * @typedef {Description | Element | string | number | false | null | undefined} Child
 */

const SVG_TAGS = new Set(["svg", "path"]);

/** @type {WeakMap<Node, Description>} */
const described = new WeakMap();

/**
 * @param {string} tag
 * @param {Props} [props]
 * @param {...(Child | Child[])} children
 * @returns {Description}
 */
export function h(tag, props = {}, ...children) {
  return { tag, props, children: children.flat() };
}

/** @param {Element} parent @param {Child[]} children */
export function render(parent, children) {
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    const node = update(old, child);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/** @param {ChildNode | undefined} old @param {Child} child @returns {Node} */
function update(old, child) {
  if (child instanceof Element) return child;
  if (child && typeof child === "object") return updateElement(old, child);
  // An absent child holds its place, so that those after it keep their elements.
  const text = child === false ? "" : String(child ?? "");
  return old instanceof Text && old.data === text ? old : new Text(text);
}

/** @param {ChildNode | undefined} old @param {Description} now */
function updateElement(old, now) {
  const was = old && described.get(old);
  const before = was?.tag === now.tag && was.props.key === now.props.key ? was : undefined;
  const element = before ? /** @type {HTMLElement} */ (old) : create(now.tag);
  for (const name of Object.keys({ ...before?.props, ...now.props })) {
    if (name !== "key" && now.props[name] !== before?.props[name]) {
      setProp(element, name, now.props[name]);
    }
  }
  // An element that is described as empty may be filled by other code.
  if (now.children.length || before?.children.length) render(element, now.children);
  described.set(element, now);
  return element;
}

/** @param {string} tag */
function create(tag) {
  return SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
}

/** @param {HTMLElement | SVGElement} element @param {string} name @param {Props[string]} value */
function setProp(element, name, value) {
  if (name.startsWith("on")) Object.assign(element, { [name]: value || null });
  else if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
  else if (value === null || value === undefined) element.removeAttribute(name);
  else if (typeof value !== "boolean" || name.startsWith("aria-")) {
    element.setAttribute(name, String(value));
  } else element.toggleAttribute(name, value);
}

/** @param {string} id One of those in page.html. */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
