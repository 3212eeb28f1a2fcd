/** The buttons that sit beside a dice game's HUD. */
import { boot } from "../runtime/boot";
import { el } from "../ui/dom";
import { icon } from "../ui/icons";
import { muteButton } from "../ui/sound-controls";
import "./glass.css";

export function tools(): HTMLElement {
  const lobby =
    boot.lobby !== null &&
    el("a.round", { href: boot.lobby, "aria-label": "Back to the lobby" }, icon("home"));
  return el("div.tools", {}, lobby, muteButton());
}
