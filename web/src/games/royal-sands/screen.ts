/** Puts the game's parts on the page, and shows the rules' state on them. */
import type { Guide, Preview, Protocol, SandsState } from "../../generated/royal-sands";
import type { Handlers, Screen } from "../../playback/director";
import { boot } from "../../runtime/boot";
import type { Session } from "../../runtime/session";
import { el } from "../../ui/dom";
import { titleCase } from "../../ui/format";
import { bindKeys } from "../../ui/keys";
import { toggleTurbo } from "../../ui/slot/slot";
import { toggleMute } from "../../ui/sound-controls";
import { Board } from "./board/board";
import { Labels } from "./board/labels";
import { listenForPicks } from "./board/picker";
import { handlers } from "./handlers";
import { SandsSlot } from "./slot";
import { cue, soundtrack } from "./sound";
import { Controls, skipButton } from "./ui/controls";
import { Dialogs } from "./ui/dialogs";
import { Header } from "./ui/header";
import { Hud } from "./ui/hud";
import { Overlay } from "./ui/overlay";
import type { Status } from "./ui/status";
import { previewMessage, restingMessage } from "./wording";

export class SandsScreen implements Screen<Protocol> {
  readonly slot: SandsSlot;
  readonly board = new Board((column) => cue("land", column));
  readonly labels = new Labels();
  readonly status: Status;
  readonly overlay: Overlay;
  readonly handlers: Handlers<Protocol["event"]>;
  /** For the config's constants. Its amounts don't follow the bet. */
  guide!: Guide;
  /** What the player has seen. The rules' state runs ahead of it, and would give the end away. */
  shown: SandsState;
  private readonly hud = new Hud();
  private readonly header: Header;
  private readonly controls: Controls;
  private readonly dialogs: Dialogs;
  private readonly overlaySkip = skipButton(() => this.skipToSummary());
  /** The player's own balance, while a replay or a demo plays with a purse of its own. */
  private ownBalance: number | null = null;

  constructor(session: Session<Protocol>) {
    this.slot = new SandsSlot(session, this);
    this.shown = this.slot.state;
    this.dialogs = new Dialogs(this.slot);
    this.header = new Header(this.dialogs, () => this.switchConfig());
    this.controls = new Controls(this.slot, {
      toggleAutoplay: () => this.toggleAutoplay(),
      skipToSummary: () => this.skipToSummary(),
    });
    this.status = this.controls.status;
    const { header, hud, board, controls } = this;
    const parts = [header.title, header.tools, hud.element, board.element, controls.element];
    const game = el("main.game", {}, ...parts);
    board.grid.append(this.labels.element);
    this.overlay = new Overlay(game, this.overlaySkip);
    this.handlers = handlers(this);
    document.body.append(game, this.overlay.element);
    this.listen();
    this.slot.watch(null);
  }

  render(state: SandsState): void {
    const { slot, board } = this;
    if (slot.jumped) {
      slot.jumped = false;
      this.guide = slot.rules.call("guide");
      this.ownBalance = slot.watching ? slot.session.state.balance : null;
      this.header.show(slot.session.config.settings.title, slot.session.config.name);
      this.status.show(...restingMessage(state, this.guide));
      board.lay(state.board);
    }
    board.feature(null);
    this.show(state);
  }

  renderControls(): void {
    this.controls.show(this.shown);
  }

  show(changes: Partial<SandsState>): void {
    const shown = { ...this.shown, ...changes };
    this.shown = shown;
    this.hud.show({ ...shown, balance: this.ownBalance ?? shown.balance }, this.guide);
    this.controls.show(shown);
    this.overlaySkip.hidden = !shown.in_bonus;
    this.board.frame.classList.toggle("veiled", this.slot.rushing);
    document.body.dataset.mode = shown.mode;
    soundtrack.theme(shown.in_bonus ? "bonus" : "night");
  }

  private pick([row, column]: number[]): void {
    const { slot, board } = this;
    if (slot.busy) return;
    const group = slot.rules.call<Preview>("preview", row, column);
    cue("cell", group.size);
    board.clearOverlay();
    board.feature(group.cells);
    this.status.say(...previewMessage(group, this.guide));
  }

  private toggleAutoplay(): void {
    const { slot } = this;
    if (slot.state.autoplay) slot.stopAutoplay();
    // The last auto spin is still showing: a press meant to stop it mustn't start ten more.
    else if (this.shown.autoplay) this.show({ autoplay: false });
    else if (!slot.watching) slot.startAutoplay();
  }

  private skipToSummary(): void {
    if (!this.shown.in_bonus) return;
    this.slot.skipToSummary();
    this.show({});
  }

  private switchConfig(): void {
    const names = boot.configs.map(({ name }) => name);
    if (names.length < 2) return;
    const name = names[(names.indexOf(this.slot.session.config.name) + 1) % names.length];
    this.slot.switchConfig(name);
    this.status.say(`${titleCase(name)} odds`, "Each has its own balance. The rules compare them.");
  }

  private listen(): void {
    const { slot, dialogs } = this;
    listenForPicks(this.board, (cell) => this.pick(cell));
    const onButton = ({ target }: Event) => target instanceof Element && target.closest("button");
    const hurry = (event: Event) => slot.busy && !onButton(event) && slot.spin();
    this.board.grid.addEventListener("pointerdown", hurry);
    // Dismissed any sooner, the overlay would leave the tap's click to the button behind it.
    this.overlay.element.addEventListener("click", hurry);
    addEventListener("click", (event) => onButton(event) && cue("tap"), true);
    const spin = () => slot.spin();
    bindKeys({
      space: spin,
      enter: spin,
      s: spin,
      arrowup: () => slot.stepBet(1),
      arrowdown: () => slot.stepBet(-1),
      a: () => this.toggleAutoplay(),
      b: () => slot.buyBonus(),
      k: () => this.skipToSummary(),
      m: toggleMute,
      t: toggleTurbo,
      o: () => this.switchConfig(),
      r: () => dialogs.rules(),
      h: () => dialogs.history(),
      escape: () => slot.watching && slot.watch(null),
    });
  }
}
