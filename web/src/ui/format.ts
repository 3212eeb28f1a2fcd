/** How numbers read. Amounts arrive from the rules in hundredths of a coin. */

const formats = new Map<string, Intl.NumberFormat>();

function decimal(value: number, least: number, most = least): string {
  const key = `${least}-${most}`;
  const format =
    formats.get(key) ??
    new Intl.NumberFormat("en", {
      minimumFractionDigits: least,
      maximumFractionDigits: most,
    });
  formats.set(key, format);
  return format.format(value);
}

export const whole = (value: number): string => decimal(value, 0);
export const fixed = (value: number, places: number): string => decimal(value, places);
export const coins = (hundredths: number): string => decimal(hundredths / 100, 2);
/** Without the decimals of a whole amount. */
export const shortCoins = (hundredths: number): string =>
  decimal(hundredths / 100, hundredths % 100 ? 2 : 0);
export const percent = (rate: number, places = 2): string => `${decimal(rate * 100, places)}%`;
export const shortPercent = (rate: number): string => `${decimal(rate * 100, 0, 2)}%`;
export const times = (multiple: number): string => `${decimal(multiple, 0, 2)}×`;
export const oneIn = (rate: number): string =>
  rate ? `1 in ${decimal(1 / rate, 0, rate > 0.05 ? 1 : 0)}` : "never";
export const plural = (count: number, noun: string): string =>
  `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

/** "jelly_bean" as "Jelly Bean". */
export function titleCase(name: string): string {
  return name.replaceAll("_", " ").replace(/(^| )\p{L}/gu, (start) => start.toUpperCase());
}

/** The sizes that a tier of a paytable covers, given where each starts. */
export function tierName(tiers: number[], index: number): string {
  const [least, next] = [tiers[index], tiers.at(index + 1)];
  if (next === undefined) return `${least}+`;
  return next === least + 1 ? `${least}` : `${least}–${next - 1}`;
}
