import type { Term } from '#core/term'

/** The game's id. */
export const MYSTERY = 'mystery'

export const TIERS = [1, 2, 3, 4] as const
export type Tier = (typeof TIERS)[number]

/** What tracks and overrides store. A profile's name is only its label, so it can change. */
export const TIER_IDS = { 1: 'tutorial', 2: 'standard', 3: 'challenging', 4: 'expert' } as const

/** Strongest first. */
export const SIGNALS = ['self_contradiction', 'device_contradiction', 'scene_presence'] as const
export type Signal = (typeof SIGNALS)[number]

export const SIGNAL_TERMS = {
  self_contradiction: {
    label: 'Self-contradiction',
    strength: 'strong',
    definition: 'The culprit’s own statements are impossible.',
  },
  device_contradiction: {
    label: 'Device contradiction',
    strength: 'medium',
    definition: 'The culprit’s statements fit together, but conflict with the logs.',
  },
  scene_presence: {
    label: 'Scene presence',
    strength: 'weak',
    definition: 'The culprit’s statements survive both checks, but nobody else could have been there.',
  },
} as const

/** The two ways in which a person's own statements can be impossible. */
export const SLIPS = ['two_rooms', 'impossible_walk'] as const
export type Slip = (typeof SLIPS)[number]

export const SLIP_LABELS: Record<Slip, string> = {
  two_rooms: 'Two rooms at once',
  impossible_walk: 'An impossible walk',
}

/** A coverage's position is its number of gaps. */
export const COVERAGES = ['full', 'partial', 'sparse'] as const

export const TWISTS = ['false_alibi', 'unreliable_witness', 'planted_evidence'] as const

/** What a profile sets, and what the solver reads back from the evidence. */
export const SETTINGS = {
  signal: { label: 'Signal', definition: 'What gives the culprit away.' },
  slip: {
    label: 'Kind of contradiction',
    definition: 'How the culprit’s own statements are impossible, when they are.',
  },
  deviceGaps: { label: 'Device gaps', definition: 'Windows with no logs, at or next to the crime window.' },
  redHerrings: { label: 'Red herrings', definition: 'Innocents whom the logs alone cannot clear.' },
  innocentLiars: { label: 'Innocent liars', definition: 'The fewest that any consistent account needs.' },
  false_alibi: { label: 'False alibi', definition: 'The culprit names a companion for the crime window.' },
  unreliable_witness: {
    label: 'Unreliable witness',
    definition: 'The solution fails if a hazy statement’s time is taken literally.',
  },
  planted_evidence: {
    label: 'Planted evidence',
    definition: 'The solution fails if one item is taken as genuine.',
  },
  competingNarrative: {
    label: 'Competing narrative',
    definition: 'A firm statement accuses an innocent, whose guilt would need just one more liar.',
  },
} as const
export type Setting = keyof typeof SETTINGS

export const MECHANIC_IDS = [
  'deviceGaps',
  'redHerrings',
  'innocentLiars',
  ...TWISTS,
  'competingNarrative',
] as const satisfies Setting[]

export const MECHANICS: readonly Term[] = MECHANIC_IDS.map((id) => ({ id, ...SETTINGS[id] }))
