/** Boom Roll's page: it sends each roll that the rules ask for, and shows what comes of it. */
import type { PageSettings, Protocol } from "../../generated/boom-roll";
import { clock } from "../../playback/clock";
import { Director } from "../../playback/director";
import { launch } from "../../runtime/launch";
import { Viewport } from "../../scene/viewport";
import { bindKeys } from "../../ui/keys";
import { announce } from "../../ui/messages";
import { loadOutfit } from "../../ui/outfit";
import { mixer, toggleMute } from "../../ui/sound-controls";
import { Hud } from "./hud";
import { StageScene } from "./scene";
import { BoomSound } from "./sound";
import "./style.css";

function wasReloaded(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "reload";
}

void launch<Protocol>(async (starting) => {
  const viewport = new Viewport();
  viewport.renderer.shadowMap.enabled = true;
  const [session] = await Promise.all([starting, loadOutfit()]);
  const settings = session.config.settings as PageSettings;
  const hud = new Hud(settings, restart);
  const stage = new StageScene(settings.show, hud.stage);
  const sound = new BoomSound(mixer);

  // A reload keeps the result on screen, but a new visit starts with a rolling die.
  if (session.state.exploded && !wasReloaded()) session.send({ type: "restart" });

  // While the clock is skipping, the run has been cancelled: what is left of it shows nothing.
  const director: Director<Protocol> = new Director(session, {
    handlers: {
      async roll({ roll, face, total }) {
        hud.showCounts({ roll, last_face: face, total });
        hud.showStatus("Rolling...");
        sound.rolling(clock.secondsFor(settings.show.roll_ms));
        await stage.roll(face);
        if (clock.skipping) return;
        sound.landed(face);
        announce(`Roll ${roll}: ${face}. Total ${total}.`);
      },
      async safe() {
        if (clock.skipping) return;
        hud.showStatus("Next roll...");
        await stage.rest();
      },
      async explosion() {
        if (clock.skipping) return;
        hud.showStatus("Exploded");
        sound.boom();
        announce(`Exploded. ${director.state.summary}`);
        await stage.explode((brightness) => hud.flash(brightness));
      },
      restart: () => sound.silence(),
      refused: ({ reason }) => announce(reason),
    },
    render(state) {
      hud.showCounts(state);
      hud.showStatus(state.exploded ? "Exploded" : "Next roll...");
      hud.showGameOver(state.summary);
      stage.show(state);
      viewport.invalidate();
      queueMicrotask(rollOn);
    },
    renderControls() {},
  });

  /** At once, since the pause between rolls has already been shown. */
  function rollOn(): void {
    if (director.state.next && !document.hidden) director.press({ ...director.state.next });
  }

  function restart(): void {
    director.interject({ type: "restart" });
    director.refresh();
  }

  function restartIfOver(): void {
    if (hud.showingGameOver) restart();
  }

  // Two windows that cut each other's rolls short would race to the end of the run.
  session.onOutsideChange = () => {
    if (!director.busy) director.refresh();
  };
  document.addEventListener("visibilitychange", rollOn);
  document.body.prepend(viewport.canvas, hud.root);
  viewport.show(stage);
  director.refresh();
  bindKeys({ r: restart, space: restartIfOver, enter: restartIfOver, m: toggleMute });
  return director.hooks();
});
