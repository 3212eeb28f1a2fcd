/** Cards and banners that take over the screen. Coins fly between the dimmed game and them. */
import type { Celebration } from "../../../generated/candy-kingdom-rush";
import { clock } from "../../../playback/clock";
import { type Child, el } from "../../../ui/dom";
import { times } from "../../../ui/format";
import { BANNERS, COUNT_MS, countUp } from "../../../ui/slot/count-up";
import { BERRY, TEAL, TOMATO } from "../art/palette";
import type { CandySound } from "../sound";
import type { Board } from "../stage/board";
import type { Particles } from "../stage/particles";
import type { Stage } from "../stage/stage";
import { bump } from "./floaters";
import { ribbon, symbolPicture } from "./pictures";

const FIRST_BANNER = BANNERS.findIndex(Boolean);
const FIRST_COINS = 2;
const BANNER_LOOKS = [
  { colour: TOMATO, symbols: "3B2" },
  { colour: TEAL, symbols: "3ACB2" },
  { colour: BERRY, symbols: "ABDC6" },
  { colour: "#d9931a", symbols: "CADBW" },
];

export class Overlay {
  readonly scrim = el("div.scrim", { hidden: true });
  readonly element = el("div.overlay", { hidden: true });

  constructor(
    private readonly stage: Stage,
    private readonly board: Board,
    private readonly particles: Particles,
    private readonly sound: CandySound,
  ) {}

  /** A storybook card, which a tap dismisses early. */
  card(heading: string, picture: string, ...lines: Child[]): Promise<void> {
    const card = el(
      "div.card.panel",
      {},
      ribbon(heading, BERRY),
      symbolPicture(picture),
      ...lines,
      el("p.note", {}, "Tap to continue"),
    );
    this.particles.confetti(70);
    return this.cover(card, () => clock.wait(3400));
  }

  async celebrate({ level, amount, multiple }: Celebration): Promise<void> {
    if (!level) return;
    const counter = el("strong.counter.inked", { style: `--digits: ${`${amount}`.length + 3}` });
    let ticks = 0;
    const count = async (holdMs: number) => {
      if (level >= FIRST_COINS) this.sound.play("coins");
      await countUp(counter, amount, COUNT_MS[level], (progress) => {
        this.sound.play("count", progress);
        if (level >= FIRST_COINS) this.particles.fountain(Math.ceil(level / 2));
        if (level > FIRST_BANNER && ticks++ % 4 === 0) this.particles.confetti(level * 2);
      });
      bump(counter);
      await clock.wait(holdMs);
    };

    const banner = BANNERS[level];
    if (!banner) {
      const plaque = el(
        "div.plaque",
        {},
        el("span.inked", {}, level > 1 ? "Lovely win" : "You win"),
        counter,
      );
      return this.cover(plaque, () => count(350 * level), false);
    }
    const { colour, symbols } = BANNER_LOOKS[level - FIRST_BANNER];
    this.sound.play("fanfare", level - FIRST_BANNER);
    this.stage.shake(level * 2);
    const content = el(
      "div.banner",
      {},
      el("div.garland", {}, ...[...symbols].map(symbolPicture)),
      ribbon(banner, colour),
      counter,
      el("span.inked", {}, `${times(multiple)} your bet`),
    );
    await this.cover(content, () => count(1800));
  }

  private async cover(
    content: HTMLElement,
    during: () => Promise<void>,
    dim = true,
  ): Promise<void> {
    this.element.replaceChildren(content);
    this.element.hidden = false;
    this.scrim.hidden = !dim;
    if (dim) this.board.setMood("dim");
    await during();
    this.element.hidden = this.scrim.hidden = true;
    this.element.replaceChildren();
    if (dim) this.board.setMood("lit");
  }
}
