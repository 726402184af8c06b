/** Whether seconds since 1970 fall in 1995 to 2100. A game's own clock, which counts from zero, does not. */
export function isPlausibleDate(seconds: number): boolean {
  return seconds >= 7.9e8 && seconds <= 4.1e9
}

export function describeMoment(milliseconds: number): string {
  return new Date(milliseconds).toISOString().slice(0, 19).replace('T', ' ')
}
