/** Results name who played, or count attempts beside wins, within their first lines. */
export function looksLikeResults(start: string): boolean {
  const top = start.split('\n', 6).join('\n')
  const hasOutcome = /(^|[^a-z])(outcome|result|won|wins?|success(es)?|completed|event)([^a-z]|$)/i.test(top)
  return hasOutcome && /(player|user|tester)[ _-]?(id)?([^a-z _]|$)|attempts/im.test(top)
}
