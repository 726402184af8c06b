import { headerKey, headerWords } from './sheet/columns'

/** Things of which more helps the player. They are matched without spaces, so that letter case never matters. */
const HELPFUL =
  /(win|success|clear|pass|completion|solve|survival)(rate|ratio|pct|percent|%|prob|chance)|(time|moves?|turns?|steps?)(limit|allowed|budget|available|given|left)|(allowed|max|available|starting)(moves|turns|time)|checkpoint|savepoint|hint|powerup|pickup|booster|medkit|potion|health(pack|kit)|player(health|hp)|ammo|^(extra|starting|player|num)?lives$|^(givens|clues)$/

const LIMIT =
  /^(moves|turns|time(s|sec|seconds)?)$|limit|timer|timeout|countdown|deadline|budget|(time|moves?|turns?|steps?)(allowed|available|given|cap|max)|(allowed|max|maximum|available)(moves|turns|steps|time|seconds|duration)/

/** Whether a name suggests an amount. "Wave" numbers a level, whereas "waves" and "wave count" measure it. */
export function soundsLikeAmount(name: string): boolean {
  const measure = /(?<!\b(level|stage|po)|[siu])s$|\b(count|size|width|height|length|speed|hp|time|score)$/
  return measure.test(headerWords(name)) || soundsEasier(name) || soundsLikeLimit(name)
}

/** Whether a name suggests a limit, which a level may lack. */
export function soundsLikeLimit(name: string): boolean {
  return LIMIT.test(headerKey(name))
}

/** Whether a name suggests that a higher value is easier, as with "Time limit" and "win_rate". */
export function soundsEasier(name: string): boolean {
  return HELPFUL.test(headerKey(name))
}
