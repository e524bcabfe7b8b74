// Making elements, and changing them in place.

export const byId = (id) => document.getElementById(id);

export function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

export function option(label, detail, properties) {
  return element(
    "button",
    { className: "option", type: "button", role: "option", ...properties },
    element("span", { className: "face" }, label),
    detail ? element("span", { className: "subtext" }, detail) : "",
  );
}

/** Make `old` like `fresh`, keeping the nodes that can stay, so that pictures do not blink. */
export function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeName !== fresh.nodeName || old.nodeType !== Node.ELEMENT_NODE) return old.replaceWith(fresh);
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const olds = [...old.childNodes];
  const freshes = [...fresh.childNodes];
  freshes.forEach((child, index) => (olds[index] ? morph(olds[index], child) : old.append(child)));
  for (const extra of olds.slice(freshes.length)) extra.remove();
}
