/** A share to one decimal place, which never makes a possible thing look impossible or certain. */
export function percent(share: number): string {
  if (share > 0 && share < 0.0005) return "under 0.1%";
  return share < 1 && share >= 0.9995 ? "over 99.9%" : `${(share * 100).toFixed(1)}%`;
}
