// Text reaches the page only through these, and only ever as text nodes.

type Child = Node | string;

export function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className: string, ...children: Child[]) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function having<Made extends Element>(made: Made, attributes: Record<string, string | number>): Made {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  return made;
}

export const labelled = <Made extends Element>(made: Made, label: string): Made =>
  having(made, { "aria-label": label });

/** A tap then neither opens nor shuts a phone's keyboard. */
function leaveFocusAlone(control: Element): void {
  control.addEventListener("mousedown", (event) => event.preventDefault());
}

export function button(label: string, press: () => void, className = ""): HTMLButtonElement {
  const made = having(element("button", className, label), { type: "button", dir: "auto" });
  made.addEventListener("click", press);
  leaveFocusAlone(made);
  return made;
}

/** Forms are not used, since a frame may forbid them. */
export function textBox(className: string, label: string, enter: () => void): HTMLInputElement {
  const made = having(labelled(element("input", className), label), { type: "text", dir: "auto" });
  made.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    enter();
  });
  return having(made, { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" });
}

/** Focusing would otherwise scroll any page that the player is embedded in. */
export function focus(control: HTMLElement | SVGElement | null | undefined): void {
  control?.focus({ preventScroll: true });
}

export const isTouched = (): boolean => matchMedia("(pointer: coarse)").matches;

/** Setting the same text again would drop a reader's place in it. */
export function setText(holder: HTMLElement, text: string): void {
  if (holder.textContent !== text) holder.textContent = text;
}

/** Gives a function that fills a list with buttons. An unchanged list is left alone, so as not to disturb a reader or a tap. */
export function buttonsIn(list: HTMLElement, press: (label: string, index: number) => void) {
  let shown = "[]";
  return (labels: readonly string[]): void => {
    if (JSON.stringify(labels) === shown) return;
    shown = JSON.stringify(labels);
    const hadFocus = list.contains(document.activeElement);
    list.replaceChildren(
      ...labels.map((label, index) =>
        element(
          "li",
          "",
          button(label, () => press(label, index)),
        ),
      ),
    );
    if (hadFocus) focus(list.querySelector("button"));
  };
}
