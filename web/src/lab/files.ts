/** Handing over what the lab made: as a download, or as a game to play in place. */
import { button, el } from "../ui/dom";

const KEEP_DOWNLOAD_MS = 60_000;

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
}

export function preview(title: string, page: Blob): void {
  const src = URL.createObjectURL(page);
  const frame = el("iframe", { src, title });
  const close = button("button.button", {}, () => dialog.close(), "Close");
  const head = el("div.card-head", {}, el("h2", {}, title), close);
  const dialog = el("dialog.preview", { "aria-label": title }, head, frame);
  frame.addEventListener("load", () => frame.focus());
  dialog.addEventListener("close", () => {
    dialog.remove();
    URL.revokeObjectURL(src);
  });
  document.body.append(dialog);
  dialog.showModal();
}
