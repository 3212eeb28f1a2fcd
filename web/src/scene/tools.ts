/** The buttons that sit beside a dice game's HUD. */
import { el } from "../ui/dom";
import { lobbyButton } from "../ui/lobby";
import { muteButton } from "../ui/sound-controls";
import "./glass.css";

export function tools(): HTMLElement {
  return el("div.tools", {}, lobbyButton(), muteButton());
}
