// The rules in words, with their own numbers, for a programmer who ports them.
import { activitiesOf } from '#adaptive/activities'
import { toHundredths } from '#adaptive/hundredths'
import {
  ACTIVITIES,
  LANGUAGES,
  methodOf,
  usesSignals,
  type OwnActivity,
  type Phrase,
  type RuleSet,
} from '#adaptive/rules'
import { makeJson, sameJson } from '#core/json'
import { count, list } from '#core/text'
import { PRESETS } from '../presets'
import { heading, paragraph, steps, table, type Block, type Text } from './document'
import { cited, methodText, type MethodText } from './method-text'
import type { Vectors } from './vectors'

const code = (text: string) => `\`${text}\``

export function specificationOf(rules: RuleSet, vectors: Vectors): Block[] {
  const method = methodText(rules)
  return [
    heading({ literal: `Adaptive difficulty: ${titleOf(rules)}` }, 1),
    paragraph(
      'These rules pick the difficulty of one child’s next level.',
      method.summary,
      'A name in brackets is the field of `rules.json` that a number comes from.',
    ),
    fixedChoices(rules, method),
    ...numbers(rules),
    ...state(rules, method),
    heading('After each attempt'),
    paragraph(
      'First append the attempt’s mistakes to the state’s list, and drop what it no longer keeps.',
      'Then take these steps in order, in which `mistakes` is the attempt’s own number.',
      'Each sees the state as the steps before it left it.',
    ),
    ...method.steps,
    ...hints(rules),
    ...messages(rules),
    ...activities(rules),
    ...saving(rules, method, vectors),
    heading('Numbers with little or no effect'),
    paragraph('Under these rules, a small change to one of these numbers does not reach the child.'),
    table(
      ['Fields', 'Why'],
      ...vectors.withoutEffect.map(({ fields, reason }) => [fields.map(code).join(', '), reason]),
    ),
    ...testing(vectors),
  ]
}

/** An edit changes neither name nor revision until it is saved, and must not pass for the preset. */
function titleOf(rules: RuleSet): string {
  const preset = [...PRESETS.values()].find(
    ({ name, revision }) => name === rules.name && revision === rules.revision,
  )
  return `${rules.name}, revision ${rules.revision}${preset && !sameJson(preset, rules) ? ', edited' : ''}`
}

/** An app that loads a later `rules.json` would otherwise ignore these in silence. */
function fixedChoices(rules: RuleSet, { choices = {} }: MethodText): Block {
  const all = Object.entries(choices).map(([path, value]) => `${code(path)} is ${code(String(value))}`)
  return paragraph(
    `The steps hold while ${list([`\`method\` is ${code(methodOf(rules))}${usesSignals(rules) ? ' or absent' : ''}`, ...all], 'and')}.`,
    'An app that loads `rules.json` should refuse a file that differs in this, because it needs other steps.',
  )
}

function numbers({ bounds, pause }: RuleSet): Block[] {
  const [lowest, highest] = [toHundredths(bounds.minimum), toHundredths(bounds.maximum)]
  return [
    heading('Attempts and numbers'),
    paragraph('An attempt is one level, played to its end or given up.'),
    table(
      ['Field', 'Holds'],
      ['`startedAt`', 'Milliseconds since 1970, or on any other clock that all of a child’s attempts share'],
      ['`duration`', 'Seconds, as a 64-bit float'],
      ['`mistakes`', 'A whole number'],
      [
        '`longPauses`',
        `The sum of \`floor(seconds / ${pause.seconds})\` over each stretch without an action (\`pause.seconds\`)`,
      ],
      ['`quit`', 'True if the child gave up'],
    ),
    paragraph(
      'Keep difficulties and scores in whole hundredths, as integers: in floating point 0.7 - 0.3 is below 0.4.',
      'This text counts in hundredths, but every JSON file and log gives a difficulty or a score as a fraction, so 30 here is 0.3 there.',
      'Read one with `round(fraction * 100)`.',
      `\`clamp(x)\` keeps x from ${cited(lowest, 'bounds.minimum')} to ${cited(highest, 'bounds.maximum')}.`,
      '`round(x)` is `floor(x + 0.5)`, which is not what `round` does with a half in Swift, Kotlin or C#.',
    ),
    paragraph(
      'Clock readings are whole microseconds, in 64-bit integers.',
      'An attempt’s `start` is `round(startedAt * 1000)`, and its `end` is `start + round(duration * 1000000)`.',
      'The rules never read the present time.',
    ),
  ]
}

function state({ bounds, hints }: RuleSet, method: MethodText): Block[] {
  const fields: MethodText['state'] = [
    [
      'difficulty',
      cited(toHundredths(bounds.start), 'bounds.start'),
      'The next level’s difficulty, in any activity',
    ],
    ['attempts', '0', 'Attempts so far, with quits'],
    ['endedMicros', '0', 'When the last attempt ended'],
    ...method.state,
    [
      'mistakes',
      'Empty',
      `For the hints, a list of the mistakes in the last ${cited(hints.frequencyAttempts, 'hints.frequencyAttempts')} ${hints.frequencyAttempts === 1 ? 'attempt' : 'attempts'}, oldest first`,
    ],
  ]
  return [
    heading('A child’s state'),
    table(['Field', 'For a new child', 'Holds'], ...fields.map(([field, ...rest]) => [code(field), ...rest])),
  ]
}

function hints({ hints, quit }: RuleSet): Block[] {
  const atMistake = cited(hints.atMistake, 'hints.atMistake')
  return [
    heading('Hints'),
    paragraph(
      'Hints never change the difficulty. In a stretch without an action, the last row that holds gives the hint that is due.',
    ),
    table(
      ['Idle seconds', 'Hint'],
      [`≥ ${cited(hints.gentleAfter, 'hints.gentleAfter')}`, '`gentle`'],
      [`≥ ${cited(hints.specificAfter, 'hints.specificAfter')}`, '`specific`'],
      [
        `≥ ${cited(hints.verySpecificAfter, 'hints.verySpecificAfter')}`,
        '`very-specific`, which also points at the right place',
      ],
    ),
    paragraph(
      `A mistake brings a \`specific\` hint if the level’s mistakes, with this one, are ≥ ${atMistake}.`,
    ),
    paragraph(
      'A level opens with one `gentle` hint for the first of these causes that holds, and otherwise with none.',
    ),
    steps(
      `\`last-level\`: the last entry of the state’s \`mistakes\` is ≥ ${atMistake}.`,
      `\`frequency\`: the mean of its last ${count(hints.frequencyAttempts, 'entry', 'entries')}, or of all if there are fewer, is > ${cited(hints.frequencyOver, 'hints.frequencyOver')}. The mean of an empty list is ${cited(hints.frequencyAtFirst, 'hints.frequencyAtFirst')}.`,
    ),
    paragraph(
      'The quit band of a child’s attempts is for reports, and moves nothing.',
      `It is \`engaged\` with no quits, \`frustrated\` if \`quits / attempts\` > ${cited(quit.frustratedOver, 'quit.frustratedOver')} in floats, and otherwise \`exploring\`.`,
    ),
  ]
}

function messages({ messages }: RuleSet): Block[] {
  const row = (when: string, phrase: Phrase) => [
    when,
    ...LANGUAGES.map((language) => ({ literal: phrase[language] })),
  ]
  return [
    heading('Messages', 3),
    paragraph(
      'A `specific` hint in any other activity uses the `gentle` message. After a quit, show one of the encouragements.',
    ),
    table(
      ['When', 'German', 'English'],
      row('`gentle`', messages.gentle),
      ...ACTIVITIES.map((activity) => row(`\`specific\` in \`${activity}\``, messages.specific[activity])),
      row('`very-specific`', messages.verySpecific),
      ...messages.encouragement.map((phrase) => row('Encouragement', phrase)),
    ),
  ]
}

function activities(rules: RuleSet): Block[] {
  const { basePoints, pointsPerDifficulty } = rules.activities.labyrinth
  const formula = paragraph(
    `\`decisionPoints\` is \`${basePoints} + floor(difficulty * ${pointsPerDifficulty} / 100)\` (\`activities.labyrinth.basePoints\`, \`activities.labyrinth.pointsPerDifficulty\`).`,
  )
  return [
    heading('Activities'),
    paragraph(
      'An activity’s parameters come from the last row of its table that starts at or below the difficulty.',
      'In `rules.json` the table is `activities.NAME.bands`, and a row starts at its `from`.',
      Boolean(rules.activities.own?.length) &&
        'The activities after `numbers` are in the list `activities.own`, each with its `name` and `bands`.',
    ),
    ...activitiesOf(rules).flatMap(({ name, bands }) => [
      heading({ literal: name }, 3),
      ...(name === 'labyrinth' ? [formula] : []),
      bandTable(bands),
    ]),
  ]
}

/** Values are written as in JSON, so that the text "3" is not taken for a number. */
function bandTable(bands: OwnActivity['bands']): Block {
  const keys = [...new Set(bands.flatMap((band) => Object.keys(band)))].filter((key) => key !== 'from')
  return table(
    ['From difficulty', ...keys.map((literal) => ({ literal }))],
    ...bands.map((band): Text[] => [
      String(toHundredths(band.from)),
      ...keys.map((key) => (Object.hasOwn(band, key) ? { literal: JSON.stringify(band[key]) } : 'Absent')),
    ]),
  )
}

function saving(rules: RuleSet, { onSwitch }: MethodText, { resumedCases }: Vectors): Block[] {
  return [
    heading('Saving and restoring'),
    paragraph(
      'Save the state after every attempt. This is its form as JSON, after two attempts. Only `difficulty` is turned into a fraction.',
    ),
    { kind: 'json', json: makeJson(resumedCases[0]!.saved) },
    paragraph('The rules may have changed since a state was saved, so restore it in this way.'),
    steps(
      'Refuse a `formatVersion` other than 1.',
      'Set `difficulty` to `clamp(round(difficulty * 100))`.',
      `If \`method\` is not \`${methodOf(rules)}\`, go on as a new child who has this \`difficulty\` and the saved \`mistakes\`.${onSwitch ? ` ${onSwitch}` : ''} Otherwise keep the other fields as they were saved.`,
    ),
  ]
}

function testing({ tolerance }: Vectors): Block[] {
  return [
    heading('Testing a port'),
    paragraph(
      '`vectors.json` holds these lists. Each entry has its inputs, and the right answer under `expected`, where `null` is no hint.',
      `Compare numbers to within ${tolerance}.`,
      'A case’s name says which number or rule to look at when it fails.',
    ),
    table(
      ['List', 'Inputs', 'Expected'],
      [
        '`cases`',
        '`attempts`, played in order by a new child',
        'For each attempt: `difficultyBefore`, `difficultyAfter`, `score`, `outcome`, `inGrace`, the `signals` in their table’s order, and the saved `state`',
      ],
      ['`resumedCases`', '`attempts`, played after restoring `saved`', 'As in `cases`'],
      [
        '`idleHints`',
        '`seconds` without an action',
        'The hint’s `level`, and the `longPauses` in that stretch',
      ],
      ['`mistakeHints`', 'The level’s `mistakes` so far', 'The hint’s `level`'],
      [
        '`openingHints`',
        'The `mistakes` of all attempts, oldest first',
        'The hint’s `cause`, and `meanMistakes`',
      ],
      ['`quitBands`', '`attempts` and `quits`', 'The `band`'],
      ['`parameters`', 'An `activity` and a `difficulty`', 'All of its parameters'],
    ),
    paragraph(
      'To check the finished app, let it log each attempt as in `example-log.csv`, from a child’s very first, with the `difficulty` at which it was played and the very times that the rules were given.',
      'Then run `difficulty-studio adaptive verify LOG --rules rules.json`, or open the log under Ship in the simulator.',
    ),
  ]
}
