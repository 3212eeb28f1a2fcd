import display from "@fontsource/el-messiri/files/el-messiri-latin-700-normal.woff2?inline";
import body from "@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2?inline";
import { launch } from "../../runtime/launch";
import "../../ui/dialog.css";
import "./styles/theme.css";
import "./styles/layout.css";
import "./styles/board.css";
import "./styles/hud.css";
import "./styles/controls.css";
import "./styles/overlay.css";
import "./styles/wheel.css";
import "./styles/rules.css";
import type { Protocol } from "../../generated/royal-sands";
import { desert } from "./art/desert";
import { SandsScreen } from "./screen";
import { raiseSky } from "./sky";

void launch<Protocol>(async (session) => {
  document.fonts.add(new FontFace("El Messiri", `url(${display})`, { weight: "700" }));
  document.fonts.add(new FontFace("Outfit", `url(${body})`, { weight: "100 900" }));
  await Promise.all([...document.fonts].map((face) => face.load()));
  document.body.append(desert());
  const screen = new SandsScreen(await session);
  // The sky can wait until the board has been painted.
  requestAnimationFrame(() => setTimeout(raiseSky));
  return screen.slot.hooks();
});
