/** Results name who played, or count attempts beside wins, or time their players, within their first lines. */
export function looksLikeResults(start: string): boolean {
  const top = start.split('\n', 6).join('\n')
  const hasOutcome = /(^|[^a-z])(outcome|result|won|wins?|success(es)?|completed|event)([^a-z]|$)/i.test(top)
  const hasTimes = /(median|mean|avg|average)[ _-]?(time|seconds|duration)/i.test(top) && /players/i.test(top)
  return hasTimes || (hasOutcome && /(player|user|tester)[ _-]?(id)?([^a-z _]|$)|attempts/im.test(top))
}
