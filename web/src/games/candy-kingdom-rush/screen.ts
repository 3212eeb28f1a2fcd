/** Puts the game's parts on the page, and shows the rules' state on them. */
import type { CandyState, Protocol } from "../../generated/candy-kingdom-rush";
import { clock } from "../../playback/clock";
import type { Handlers, Screen } from "../../playback/director";
import type { Session } from "../../runtime/session";
import { el } from "../../ui/dom";
import { plural } from "../../ui/format";
import { bindKeys } from "../../ui/keys";
import { announce } from "../../ui/messages";
import { Slot, toggleTurbo } from "../../ui/slot/slot";
import { mixer, toggleMute } from "../../ui/sound-controls";
import { handlers } from "./handlers";
import { CandySound } from "./sound";
import { Board } from "./stage/board";
import { Particles } from "./stage/particles";
import type { Stage } from "./stage/stage";
import type { World } from "./stage/world";
import { BakeOff } from "./ui/bake-off";
import { Dialogs } from "./ui/dialogs";
import { floaters } from "./ui/floaters";
import { Hud } from "./ui/hud";
import { mainMenu } from "./ui/menu";
import { Overlay } from "./ui/overlay";

export class CandyScreen implements Screen<Protocol> {
  readonly sound = new CandySound(mixer);
  readonly slot: Slot<Protocol>;
  readonly hud: Hud;
  readonly particles: Particles;
  readonly board: Board;
  readonly overlay: Overlay;
  readonly bakeOff = new BakeOff((recipe) => this.bake(recipe));
  readonly handlers: Handlers<Protocol["event"]>;
  private readonly dialogs: Dialogs;
  private readonly menu: HTMLElement;
  private inKitchen = false;
  private inFreeSpins = false;

  constructor(
    session: Session<Protocol>,
    private readonly world: World,
    readonly stage: Stage,
  ) {
    const { title } = session.config.settings;
    this.slot = new Slot(session, this);
    this.dialogs = new Dialogs(this.slot, this.sound);
    this.particles = new Particles(stage);
    this.board = new Board(stage, this.particles);
    this.overlay = new Overlay(stage, this.board, this.particles, this.sound);
    this.hud = new Hud(title, stage.area, {
      spin: () => this.slot.spin(),
      stepBet: (step) => this.slot.stepBet(step),
      chooseBet: () => this.dialogs.bet(),
      autoplay: () => this.toggleAutoplay(),
      stopWatching: () => this.slot.watch(null),
      menu: () => this.showMenu(true),
      paytable: () => this.dialogs.paytable(),
      history: () => this.dialogs.history(),
      settings: () => this.dialogs.settings(),
    });
    this.menu = mainMenu(title, () => this.play(), this.dialogs);
    this.handlers = handlers(this);
    this.slot.onUncover = () => this.showMenu(false);
    const { hud, overlay, bakeOff } = this;
    document.body.append(
      hud.element,
      this.menu,
      overlay.scrim,
      bakeOff.element,
      floaters,
      overlay.element,
    );
    this.listen();
    this.showMenu(true);
  }

  render(state: CandyState): void {
    const { hud } = this;
    this.board.show(state.board);
    hud.describeBoard(state.board);
    this.showBalance(state.balance);
    hud.setBet(state.bet);
    hud.win.set(state.spin_win);
    hud.totalWin.set(state.round_win);
    hud.shelf.set(state.sold_out);
    this.showFreeSpins(
      state.free_spins && !state.bake_off ? state.free_spins : null,
      state.multiplier,
    );
  }

  renderControls(state: CandyState): void {
    const { slot } = this;
    this.hud.setControls(state, slot.busy, slot.watching ? slot.watchLabel : null);
    if (slot.busy) return;
    const offer = slot.covered || state.next ? null : state.bake_off;
    this.showKitchen(offer !== null);
    if (offer) this.bakeOff.offer(offer);
  }

  /** A replay or a demo has a purse of its own, which is no business of the player's. */
  showBalance(balance: number): void {
    this.hud.balance.set(this.slot.watching ? this.slot.session.state.balance : balance);
  }

  showFreeSpins(left: number | null, multiplier: number): void {
    this.inFreeSpins = left !== null;
    this.hud.setFreeSpins(left);
    this.hud.thermometer.set(multiplier);
    this.setScene();
  }

  showKitchen(open: boolean): void {
    this.inKitchen = open;
    if (!open) this.bakeOff.close();
    this.setScene();
  }

  async introduceFreeSpins(): Promise<void> {
    const { free_spins, multiplier } = this.slot.state;
    const promise = `The Sugar Thermometer starts at ×${multiplier} and never cools.`;
    announce(`${plural(free_spins, "free spin")}! ${promise}`);
    this.showFreeSpins(free_spins, multiplier);
    await clock.wait(800);
    await this.overlay.card(
      "Free Spins",
      "S",
      el("strong.headline", {}, plural(free_spins, "spin")),
      el("p", {}, promise),
    );
  }

  private setScene(): void {
    const { covered } = this.slot;
    const time = this.inFreeSpins ? "dusk" : "day";
    this.world.show(time);
    this.board.setTime(time);
    this.board.setMood(covered || this.inKitchen ? "hidden" : "lit");
    this.hud.element.inert = covered || this.inKitchen;
    this.sound.theme(covered ? "menu" : this.inKitchen ? "bake" : time);
  }

  private showMenu(open: boolean): void {
    if (open === this.slot.covered) return;
    this.slot.covered = open;
    this.menu.hidden = !open;
    this.setScene();
    if (open) this.slot.watch(null);
    else if (!this.slot.busy) this.renderControls(this.slot.state);
  }

  private play(): void {
    this.sound.play("tap");
    this.showMenu(false);
    void this.slot.carryOn();
  }

  private bake(recipe: number): void {
    if (this.bakeOff.choosing) this.slot.press({ type: "bake", recipe });
  }

  private toggleAutoplay(): void {
    const { autoplay, controls } = this.slot.state;
    if (autoplay) this.slot.stopAutoplay();
    else if (controls.autoplay) this.dialogs.autoplay();
  }

  private listen(): void {
    // On a click, since what a press uncovered would take the rest of that touch.
    const hurry = ({ target }: Event) =>
      this.slot.busy && !(target as Element).closest("button") && this.slot.spin();
    for (const element of [this.overlay.element, this.bakeOff.element, this.stage.area]) {
      element.addEventListener("click", hurry);
    }
    const inGame = (action: () => void) => () => this.hud.element.inert || action();
    const main = () => {
      if (this.slot.covered) this.play();
      else if (!this.bakeOff.choosing) this.slot.spin();
    };
    bindKeys({
      space: main,
      enter: main,
      arrowup: inGame(() => this.slot.stepBet(1)),
      arrowright: inGame(() => this.slot.stepBet(1)),
      arrowdown: inGame(() => this.slot.stepBet(-1)),
      arrowleft: inGame(() => this.slot.stepBet(-1)),
      escape: () => this.slot.watching && this.slot.watch(null),
      a: inGame(() => this.toggleAutoplay()),
      t: toggleTurbo,
      m: toggleMute,
      p: () => this.dialogs.paytable(),
      h: () => this.dialogs.history(),
      1: () => this.bake(0),
      2: () => this.bake(1),
      3: () => this.bake(2),
    });
  }
}
