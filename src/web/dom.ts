// Text reaches the page only through these, and only ever as text nodes.

/** An element of page.html. */
export function part<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function button(label: string, press: () => void): HTMLElement {
  const made = element("button", "", label);
  made.addEventListener("click", press);
  // A click leaves the focus where it is, so that a phone's keyboard neither opens nor shuts.
  made.addEventListener("mousedown", (event) => event.preventDefault());
  return made;
}

/** Gives a function that fills a list. An unchanged list is left alone, so as not to disturb a reader or a tap. */
export function listOf(id: string, itemFor: (text: string, index: number) => Node | string) {
  const list = part(id);
  let shown = "[]";
  return (texts: readonly string[]): void => {
    if (JSON.stringify(texts) === shown) return;
    shown = JSON.stringify(texts);
    const hadFocus = list.contains(document.activeElement);
    list.replaceChildren(...texts.map((text, index) => element("li", "", itemFor(text, index))));
    if (hadFocus) (list.querySelector("button") ?? part("line")).focus({ preventScroll: true });
  };
}
