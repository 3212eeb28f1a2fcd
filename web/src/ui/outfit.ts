/** The Outfit typeface. It is imported by script, so that the build finds its licence. */
import source from "@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2?inline";

export async function loadOutfit(): Promise<void> {
  document.fonts.add(await new FontFace("Outfit", `url(${source})`, { weight: "100 900" }).load());
}
