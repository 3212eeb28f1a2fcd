/** The way back to the lobby, and the bundled libraries' notices. */
import { boot, embeddedText } from "../runtime/boot";
import { openDialog } from "./dialog";
import { el } from "./dom";
import { icon } from "./icons";

/** A game exported alone has no lobby, and so no link. */
export function lobbyLink(): HTMLAnchorElement | null {
  return boot.lobby === null
    ? null
    : el("a.action", { href: boot.lobby }, icon("back"), "All games");
}

export function openLicences(): void {
  openDialog("Licences", el("pre", {}, embeddedText("licences")));
}
