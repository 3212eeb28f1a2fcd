import { embeddedText } from "../runtime/boot";
import { openDialog } from "./dialog";
import { el } from "./dom";

export function openLicences(): void {
  openDialog("Licences", el("pre", {}, embeddedText("licences")));
}
