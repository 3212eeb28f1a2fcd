/** Lucky Roll's page: input goes to the rules, and their events to the scene, HUD and sound. */
import type { LuckyState, PageSettings, Protocol } from "../../generated/lucky-roll";
import { clock } from "../../playback/clock";
import { Director } from "../../playback/director";
import { launch } from "../../runtime/launch";
import { Viewport } from "../../scene/viewport";
import { bindKeys } from "../../ui/keys";
import { announce } from "../../ui/messages";
import { loadOutfit } from "../../ui/outfit";
import { mixer, toggleMute } from "../../ui/sound-controls";
import { type Actions, Hud } from "./hud";
import { TableScene } from "./scene";
import { play } from "./sound";
import "./style.css";

/** The table never plays on by itself. */
type Table = Protocol & { state: LuckyState & { next?: null } };

void launch<Table>(async (starting) => {
  const viewport = new Viewport();
  const [session] = await Promise.all([starting, loadOutfit()]);
  const settings = session.config.settings as PageSettings;
  const actions: Actions = {
    bet_down: () => director.press({ type: "bet", step: -1 }),
    bet_up: () => director.press({ type: "bet", step: 1 }),
    roll: () => director.press({ type: "roll" }),
    new_session: () => director.press({ type: "new_session" }),
  };
  const hud = new Hud(settings, actions);
  const table = new TableScene(settings, hud.stage);
  table.bank.onLand = () => play(mixer, "chip");

  const director: Director<Table> = new Director(session, {
    handlers: {
      async roll({ player, house, message, controls }) {
        hud.clearAmount();
        hud.say(message);
        hud.enable(controls);
        play(mixer, "throw", clock.secondsFor(settings.show.roll_ms));
        await table.roll(player, house);
      },
      result(result) {
        const { state } = director;
        hud.show(state);
        hud.celebrate(result);
        table.lightResult(result.outcome);
        if (!state.busted) play(mixer, result.outcome);
        announce(`${state.message} ${state.notice ?? ""} Bank: ${result.bank}.`);
      },
      busted: () => play(mixer, "busted"),
      bet({ bet }) {
        play(mixer, "chip");
        announce(`Bet: ${bet}.`);
      },
      new_session() {
        hud.clearAmount();
        table.dimResult();
        play(mixer, "fresh");
        announce(`New session. Bank: ${director.state.bank}. Bet: ${director.state.bet}.`);
      },
      refused: ({ reason }) => announce(reason),
    },
    render(state) {
      hud.show(state);
      table.show(state);
      viewport.invalidate();
    },
    // The roll event says which controls rest while the dice are in the air.
    renderControls() {},
  });

  document.body.prepend(viewport.canvas, hud.root);
  table.show(director.state, true);
  director.refresh();
  viewport.show(table);
  bindKeys({
    arrowleft: actions.bet_down,
    a: actions.bet_down,
    arrowright: actions.bet_up,
    d: actions.bet_up,
    space: actions.roll,
    r: actions.new_session,
    m: toggleMute,
  });
  return director.hooks();
});
