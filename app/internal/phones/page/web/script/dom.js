// Making elements. Words only ever go in as text, never as markup.

// el makes an element from a name like "p.aside.small". Children that are empty or false are left out.
export function el(name, ...children) {
  const [tag, ...classes] = name.split('.');
  const element = document.createElement(tag);
  element.classList.add(...classes);
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

export function button(name, press, ...children) {
  const element = el(name, children);
  element.type = 'button';
  element.addEventListener('click', press);
  return element;
}

// labelled names a control that has no words of its own.
export function labelled(label, element) {
  element.setAttribute('aria-label', label);
  element.title = label;
  return element;
}

export function pressed(isPressed, element) {
  element.setAttribute('aria-pressed', isPressed);
  return element;
}

export function textBox(label, placeholder, tag = 'input') {
  const box = el(tag);
  box.setAttribute('aria-label', label);
  box.placeholder = placeholder;
  box.autocomplete = 'off';
  return box;
}

export function form(name, submit, ...children) {
  const element = el(name, children);
  element.addEventListener('submit', (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

// A List keeps an element's children in step with some values. The child of a value that has not changed is left alone,
// so an update costs nobody their focus, their selection or their place. A child must depend on its value alone.
export class List {
  #draw;
  #drawn = new Map();

  constructor(name, draw) {
    this.element = el(name);
    this.#draw = draw;
  }

  show(values) {
    const drawn = new Map();
    for (const value of values ?? []) {
      let key = JSON.stringify(value);
      while (drawn.has(key)) key += '+';
      drawn.set(key, this.#drawn.get(key) ?? this.#draw(value));
    }
    for (const [key, child] of this.#drawn) {
      if (!drawn.has(key)) child.remove();
    }
    let next = this.element.firstChild;
    for (const child of drawn.values()) {
      if (child === next) next = next.nextSibling;
      else this.element.insertBefore(child, next);
    }
    this.#drawn = drawn;
  }
}

// section is a list under a heading, which the style hides while the list is empty.
export function section(heading, list) {
  return el('section.part', el('h3', heading), list.element);
}

export function dotted(...phrases) {
  return phrases.filter(Boolean).join(' · ');
}
