/** Repeats of a cue closer than this, as in turbo or a skip, sound once instead of stacking. */
const SHORTEST_REPEAT = 0.035;

const lastPlayed = new WeakMap<BaseAudioContext, Map<string, number>>();

/** Whether `cue` may sound now. If so, it counts as played. */
export function claimTurn(context: BaseAudioContext, cue: string): boolean {
  const times = lastPlayed.get(context) ?? new Map<string, number>();
  if (context.currentTime - (times.get(cue) ?? -Infinity) < SHORTEST_REPEAT) return false;
  lastPlayed.set(context, times.set(cue, context.currentTime));
  return true;
}
