/** The way back to the lobby. A game exported alone has none, and so no link. */
import { boot } from "../runtime/boot";
import { el } from "./dom";
import { icon } from "./icons";

export function lobbyLink(): HTMLAnchorElement | false {
  return boot.lobby !== null && el("a.action", { href: boot.lobby }, icon("back"), "All games");
}

export function lobbyButton(): HTMLAnchorElement | false {
  const label = "Back to the lobby";
  return (
    boot.lobby !== null && el("a.round", { href: boot.lobby, "aria-label": label }, icon("home"))
  );
}
