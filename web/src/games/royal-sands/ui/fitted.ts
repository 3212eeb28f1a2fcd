import { setText } from "../../../ui/dom";

/** Tells the styles how long the text is, so that they can set a long amount smaller. */
export function setFitted(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.style.setProperty("--letters", `${text.length}`);
  setText(element, text);
}
