import { el } from "../../ui/dom";
import { icon } from "../../ui/icons";
import type { Direction } from "./types";

/** Shares of the pad's radius. */
const DEAD_ZONE = 0.18;
const TRAVEL = 0.56;

function dominant(x: number, y: number): Direction {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? "right" : "left";
  return y > 0 ? "down" : "up";
}

/** Calls `onLean` each time the stick enters another direction, and with null at the centre. */
export function joystick(onLean: (direction: Direction | null) => void): HTMLElement {
  const stick = el("div.stick");
  const arrows = ["up", "right", "down", "left"].map((way) =>
    el(`span.arrow.${way}`, {}, icon("back")),
  );
  const pad = el("div.joystick", { role: "img", "aria-label": "Joystick" }, ...arrows, stick);
  let finger: number | null = null;
  let leaning: Direction | null = null;

  function lean(direction: Direction | null): void {
    if (direction === leaning) return;
    leaning = direction;
    pad.dataset.lean = direction ?? "";
    onLean(direction);
  }

  function follow({ pointerId, clientX, clientY }: PointerEvent): void {
    if (pointerId !== finger) return;
    const { left, top, width } = pad.getBoundingClientRect();
    const radius = width / 2;
    const [x, y] = [clientX - left - radius, clientY - top - radius];
    const reach = Math.hypot(x, y) / radius;
    const scale = reach > TRAVEL ? TRAVEL / reach : 1;
    stick.style.translate = `${x * scale}px ${y * scale}px`;
    lean(reach < DEAD_ZONE ? null : dominant(x, y));
  }

  pad.addEventListener("pointerdown", (event) => {
    finger = event.pointerId;
    pad.setPointerCapture(finger);
    pad.classList.add("held");
    follow(event);
  });
  pad.addEventListener("pointermove", follow);
  pad.addEventListener("lostpointercapture", ({ pointerId }) => {
    if (pointerId !== finger) return;
    finger = null;
    pad.classList.remove("held");
    stick.style.translate = "";
    lean(null);
  });
  pad.addEventListener("contextmenu", (event) => event.preventDefault());
  return pad;
}
