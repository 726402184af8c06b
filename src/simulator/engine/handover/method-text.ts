// What the specification says of each method: its part of the state, and its steps after an attempt.
import { toHundredths } from '#adaptive/hundredths'
import { SECOND } from '#adaptive/profile'
import {
  usesSignals,
  type EloRules,
  type RuleSet,
  type SignalRules,
  type StaircaseRules,
} from '#adaptive/rules'
import { count } from '#core/text'
import { heading, paragraph, steps, table, type Block } from './document'

export interface MethodText {
  summary: string
  state: [field: string, atFirst: string, holds: string][]
  /** The fields that chose which steps there are, by path. */
  choices?: Record<string, string | number | boolean>
  /** What else differs from a new child, for one who comes from another method. */
  onSwitch?: string
  steps: Block[]
}

/** A number with the field of the rules that it comes from. */
export const cited = (value: number | string, path: string) => `${value} (\`${path}\`)`

function points(fraction: number, path: string): string {
  return cited(`${fraction > 0 ? '+' : ''}${toHundredths(fraction)}`, path)
}

const micros = (seconds: number) => Math.round(seconds * SECOND).toLocaleString('en-US')

function breakStep(hours: number, path: string): string {
  return `The child has \`returned\` if \`attempts\` > 0 and \`start - endedMicros\` ≥ ${micros(hours * 3600)}, which is ${hours} h (\`${path}\`).`
}

const COUNTING = 'Set `endedMicros` to `end`. Add 1 to `attempts`.'

export function methodText(rules: RuleSet): MethodText {
  if (usesSignals(rules)) return signalText(rules)
  return rules.method === 'elo' ? eloText(rules) : staircaseText(rules)
}

function signalText(rules: SignalRules): MethodText {
  const { rateLimit, quit, streak, skip, grace } = rules
  const hasWindow = rateLimit.method === 'window-mean'
  const emptiers = ['the child has `returned`', ...(quit.immediate ? ['this is a quit'] : [])].join(
    ', or if ',
  )
  const levels = cited(rateLimit.levels, 'rateLimit.levels')
  return {
    summary: `Each attempt gets a score, which is the sum of its signals. ${
      hasWindow
        ? `Scores collect in a window, and once it holds ${count(rateLimit.levels, 'score')} the difficulty moves by their mean.`
        : `One completed level in ${rateLimit.levels} moves the difficulty, by its own score.`
    }`,
    choices: {
      'rateLimit.method': rateLimit.method,
      'quit.immediate': quit.immediate,
      'quit.earnsRewards': quit.earnsRewards,
    },
    state: [
      ['completions', '0', 'Attempts that were no quit'],
      ['windowSum', '0', 'The sum of the scores that wait for an adjustment, in hundredths'],
      ['windowSize', '0', 'How many scores wait'],
      ['streak', '0', 'Good attempts in a row'],
      ['sprint', '0', 'Very fast completions in a row'],
      ['graceLeft', '0', 'Attempts left in grace after a long break'],
      ['startedMicros', '0', 'When the last attempt started'],
      ['adjustedMicros', '0', 'When the difficulty was last adjusted'],
    ],
    steps: [
      steps(
        'If `attempts` is 0, or `start` < `startedMicros` because the device’s clock was set back, set `adjustedMicros` to `start`. Then, in any case, set `startedMicros` to `start`.',
        `${breakStep(grace.breakHours, 'grace.breakHours')} If so, set \`graceLeft\` to ${cited(grace.attempts, 'grace.attempts')}. If not, lower it to ${grace.attempts} where it is higher.`,
        `${COUNTING} Unless this is a quit, add 1 to \`completions\`.`,
        `Add 1 to \`streak\` if ${quit.earnsRewards ? '' : 'this is no quit and '}\`mistakes\` ≤ ${cited(streak.mistakesUpTo, 'streak.mistakesUpTo')}${quit.earnsRewards ? ', even in a quit' : ''}. Otherwise set it to 0.`,
        `Add 1 to \`sprint\` if this is no quit, \`duration\` < ${cited(skip.under, 'skip.under')} and \`mistakes\` ≤ ${cited(skip.mistakesUpTo, 'skip.mistakesUpTo')}. Otherwise set it to 0.`,
        'The `score` is the sum of all the signals that fire, from the table below.',
        'The attempt is `inGrace` if `graceLeft` > 0. If so, raise a negative `score` to 0, and take 1 from `graceLeft`.',
        hasWindow
          ? `If ${emptiers}, first set \`windowSum\` and \`windowSize\` to 0. Then, in any case, add \`score\` to \`windowSum\` and 1 to \`windowSize\`.`
          : 'Set `windowSum` to `score` and `windowSize` to 1: only the latest score counts.',
        'Find the `outcome` in the second table. If it is `too-few-levels` or `too-soon`, stop here.',
        hasWindow
          ? 'The `move` is the window’s mean, with halves rounded away from zero. In whole numbers that is `(2 * abs(windowSum) + windowSize) / (2 * windowSize)`, rounded down, with the sign of `windowSum`.'
          : 'The `move` is `score`.',
        `If the outcome is \`adjusted\` and \`sprint\` ≥ ${cited(skip.length, 'skip.length')}, add ${points(skip.step, 'skip.step')} to the \`move\`.`,
        'Set `difficulty` to `clamp(difficulty + move)`. Set `windowSum` and `windowSize` to 0, and `adjustedMicros` to `end`, even if the difficulty has not changed. `streak` and `sprint` go on.',
      ),
      heading('Signals', 3),
      signalTable(rules),
      heading('Outcomes', 3),
      paragraph('The first row that holds gives the outcome.'),
      table(
        ['Outcome', 'When'],
        ...(quit.immediate ? [['`quit`', 'This is a quit, which adjusts at once']] : []),
        [
          '`too-few-levels`',
          hasWindow
            ? `\`windowSize\` < ${levels}`
            : `${quit.immediate ? '' : 'This is a quit, or '}\`completions\` is no multiple of ${levels}`,
        ],
        [
          '`too-soon`',
          `\`end - adjustedMicros\` < ${micros(rateLimit.seconds)}, which is ${rateLimit.seconds} s (\`rateLimit.seconds\`)`,
        ],
        ['`adjusted`', 'Otherwise'],
      ),
    ],
  }
}

function signalTable({ time, mistakes, pause, streak, quit }: SignalRules): Block {
  const completed = quit.earnsRewards ? '' : ', and this is no quit'
  const notFast = time.monitorOver < time.fastUnder ? `, ≥ ${time.fastUnder}` : ''
  return table(
    ['Signal', 'Fires when', 'Score'],
    [
      '`fast`',
      `\`duration\` < ${cited(time.fastUnder, 'time.fastUnder')}${completed}`,
      points(time.fastScore, 'time.fastScore'),
    ],
    [
      '`monitor`',
      `\`duration\` > ${cited(time.monitorOver, 'time.monitorOver')}${notFast} and ≤ ${time.slowOver}`,
      '0',
    ],
    [
      '`slow`',
      `\`duration\` > ${cited(time.slowOver, 'time.slowOver')}`,
      points(time.slowScore, 'time.slowScore'),
    ],
    [
      '`few-mistakes`',
      `\`mistakes\` ≤ ${cited(mistakes.fewUpTo, 'mistakes.fewUpTo')}${completed}`,
      points(mistakes.fewScore, 'mistakes.fewScore'),
    ],
    [
      '`many-mistakes`',
      `\`mistakes\` ≥ ${cited(mistakes.manyFrom, 'mistakes.manyFrom')}`,
      points(mistakes.manyScore, 'mistakes.manyScore'),
    ],
    ['`pauses`', '`longPauses` > 0', `${points(pause.score, 'pause.score')} for each`],
    [
      '`streak`',
      `\`streak\` ≥ ${cited(streak.length, 'streak.length')}`,
      points(streak.score, 'streak.score'),
    ],
    ['`quit`', 'This is a quit', points(quit.score, 'quit.score')],
  )
}

const PLAIN_OUTCOME =
  'The `outcome` is `quit` after a quit, and otherwise `adjusted`. `inGrace` is always false, and `signals` is always empty.'

function staircaseText({ staircase, quit }: StaircaseRules): MethodText {
  const { mistakesUpTo, withinSeconds, firstUp, up, down } = staircase
  return {
    summary: 'The difficulty steps up after each level that is passed in time, and down after any other.',
    state: [['steppedDown', 'false', 'Whether any level has not been good']],
    steps: [
      steps(
        `The level is good if this is no quit, \`mistakes\` ≤ ${cited(mistakesUpTo, 'staircase.mistakesUpTo')} and \`duration\` ≤ ${cited(withinSeconds, 'staircase.withinSeconds')}.`,
        'Find the `score` in the table below.',
        'Set `difficulty` to `clamp(difficulty + score)`.',
        'If the level is not good, set `steppedDown` to true. It never becomes false again.',
        COUNTING,
      ),
      table(
        ['Level', 'Score'],
        ['Good, while `steppedDown` is false', points(firstUp, 'staircase.firstUp')],
        ['Good, once `steppedDown` is true', points(up, 'staircase.up')],
        ['A quit', points(quit.step, 'quit.step')],
        ['Any other', points(down, 'staircase.down')],
      ),
      paragraph(PLAIN_OUTCOME),
    ],
  }
}

function eloText({ elo, quit, bounds }: EloRules): MethodText {
  return {
    summary: `The child has a rating, which moves by how much better or worse each level went than expected. The difficulty follows it, and aims at a success rate of ${toHundredths(elo.successRate)}%.`,
    state: [
      [
        'rating',
        String(bounds.start),
        'A 64-bit float on the scale of 0 to 1. It is never rounded, and may leave the bounds',
      ],
      ['experience', '0', 'The attempts that the rating rests on'],
    ],
    choices: quit.step < 0 ? {} : { 'quit.step': 0 },
    onSwitch: 'Their `rating` is that `difficulty` / 100.0.',
    steps: [
      steps(
        `${breakStep(elo.breakHours, 'elo.breakHours')} If so, lower \`experience\` to ${cited(elo.attemptsAfterBreak, 'elo.attemptsAfterBreak')} where it is higher.`,
        `Let \`k = ${elo.gain} + ${elo.earlyGain} * exp(-experience / ${elo.earlyAttempts})\`, with a division of floats (\`elo.gain\`, \`elo.earlyGain\`, \`elo.earlyAttempts\`).`,
        `Let \`played = difficulty / 100.0\`, and \`x = ln(${elo.successRate} / (1 - ${elo.successRate})) + ${elo.scale} * (rating - played)\` (\`elo.successRate\`, \`elo.scale\`).`,
        'Let `expected = 1 / tanh(x) - 1 / x`, or `x / 3` if `abs(x)` < 0.0001.',
        `After a quit, the \`result\` is ${cited(quit.score, 'quit.score')}. Otherwise it is \`max(0, 1 - duration / ${elo.deadline})\` (\`elo.deadline\`), negated if \`mistakes\` > ${cited(elo.mistakesUpTo, 'elo.mistakesUpTo')}.`,
        `Add \`(k * (result - expected)) / ${elo.scale}\` to \`rating\`.`,
        quit.step < 0 &&
          `After a quit, lower \`rating\` to \`played - ${-quit.step}\` (\`quit.step\`) where it is higher. Skip this step if \`quit.step\` is 0.`,
        'Set `difficulty` to `clamp(round(rating * 100))`. The `score`, which is only reported, is `round(result * 100)`.',
        `Add 1 to \`experience\`. ${COUNTING}`,
      ),
      paragraph(PLAIN_OUTCOME),
    ],
  }
}
