import { clock } from "../../playback/clock";
import { launch } from "../../runtime/launch";
import { button, el, setEnabled } from "../../ui/dom";
import { icon } from "../../ui/icons";
import { bindKeys, type Shortcuts } from "../../ui/keys";
import { lobbyButton } from "../../ui/lobby";
import { loadOutfit } from "../../ui/outfit";
import { mixer, muteButton, toggleMute } from "../../ui/sound-controls";
import { Card } from "./card";
import { Hud, helpPanel, legendPanel } from "./hud";
import { joystick } from "./joystick";
import { Match } from "./match";
import { narrate } from "./narration";
import { playSounds } from "./sound";
import { Stage } from "./stage/stage";
import "./style.css";
import type { Direction, Protocol } from "./types";

const STEERING: Record<Direction, string> = { up: "w", left: "a", down: "s", right: "d" };

void launch<Protocol>(async (opening) => {
  const [session] = await Promise.all([opening, loadOutfit()]);
  const { title } = session.config.settings;
  const match = new Match(session);
  const stage = new Stage(match.state);
  const hud = new Hud();
  const card = new Card(title, (command) => match.send(command));

  const togglePause = () =>
    match.send({ type: match.state.phase === "paused" ? "resume" : "pause" });
  const pause = button("button.round", { "aria-label": "Pause" }, togglePause, icon("pause"));
  const screen = el(
    "main.screen",
    {},
    el("h1.visually-hidden", {}, title),
    stage.canvas,
    hud.panel,
    helpPanel(),
    el("div.arena", {}, hud.effects, stage.frame),
    joystick((direction) => match.lean(direction)),
    card.element,
    el("div.controls", {}, lobbyButton(), muteButton(), pause),
    legendPanel(),
  );
  document.body.append(screen);

  match.watch((state, events) => {
    screen.dataset.phase = state.phase;
    setEnabled(pause, state.phase === "playing" || state.phase === "paused");
    pause.setAttribute("aria-pressed", `${state.phase === "paused"}`);
    stage.show(state, events);
    hud.show(state);
    card.show(state, events);
    playSounds(mixer, events);
    narrate(state, events);
  });
  clock.onFrame((elapsedMs) => {
    match.advance(elapsedMs);
    stage.draw(elapsedMs, match.progress);
    return true;
  });

  const keys: Shortcuts = {
    space: () => card.confirm(),
    enter: () => card.confirm(),
    p: togglePause,
    escape: togglePause,
    m: toggleMute,
  };
  for (const [direction, letter] of Object.entries(STEERING)) {
    keys[letter] = keys[`arrow${direction}`] = () => match.send({ type: "turn", direction });
  }
  bindKeys(keys);

  return {
    getGameState: () => session.state,
    setGameState: (patch) => match.patch(patch),
    async sendCommand(command) {
      const events = match.send(command);
      await card.settled;
      return events;
    },
  };
});
