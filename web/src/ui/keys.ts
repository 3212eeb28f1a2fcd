/** A game's keyboard shortcuts. */

/** By `KeyboardEvent.key` in lower case, with "space" for the space bar. */
export type Shortcuts = Record<string, () => void>;

/** They rest while a dialog is open, and leave Space and Enter to a focused control. */
export function bindKeys(shortcuts: Shortcuts): void {
  addEventListener("keydown", (event) => {
    const key = event.key === " " ? "space" : event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(shortcuts, key)) return;
    if (document.querySelector("dialog[open]")) return;
    const onControl = event.target instanceof Element && event.target.closest("button, a, input");
    if (onControl && (key === "space" || key === "enter")) return;
    event.preventDefault();
    if (!event.repeat) shortcuts[key]();
  });
}
