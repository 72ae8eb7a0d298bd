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

/** A tap then neither opens nor shuts a phone's keyboard. */
export function leaveFocusAlone(control: HTMLElement): void {
  control.addEventListener("mousedown", (event) => event.preventDefault());
}

export function button(label: string, press: () => void): HTMLElement {
  const made = element("button", "", label);
  made.addEventListener("click", press);
  leaveFocusAlone(made);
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
