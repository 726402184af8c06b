import type { ReactNode } from 'react'
import type { Term } from '#core/term'
import type { ModelFieldsProps } from '#ui/catalogue/view'
import { tierColor } from '#ui/components/TierBadge'
import { Checkbox } from '#ui/kit/Choice'
import { bindFields, NumberField, Select, TextField } from '#ui/kit/Field'
import { DefinedTerm } from '#ui/kit/Tooltip'
import {
  DEFAULT_CULPRIT_ITEM_CHANCE,
  MAX_INNOCENT_LIARS,
  MAX_RED_HERRINGS,
  type Profile,
} from '../engine/model'
import { ownDescription, summaryOfProfile } from '../engine/profiles'
import {
  COVERAGES,
  SETTINGS,
  SIGNAL_TERMS,
  SIGNALS,
  SLIP_LABELS,
  SLIPS,
  TIERS,
  TWISTS,
  type Tier,
} from '../engine/terms'
import type { MysteryGame } from '../game'
import styles from './ProfileTable.module.css'

interface Editing {
  profile: Profile
  set: (change: Partial<Profile>) => void
  field: ReturnType<typeof bindFields<Profile>>
  /** Props that name the control for its row and its tier. */
  named: { label: string; hideLabel: true }
}

interface SettingRow {
  term: Pick<Term, 'label' | 'definition'>
  startsGroup?: boolean
  control: (editing: Editing) => ReactNode
}

const COVERAGE_LABELS = { full: 'None (full)', partial: '1 (partial)', sparse: '2 (sparse)' }

const ROWS: SettingRow[] = [
  {
    term: { label: 'Name', definition: 'The command line accepts it as a difficulty.' },
    control: ({ field, named }) => <TextField {...named} maxLength={40} {...field('name')} />,
  },
  {
    term: { label: 'Description', definition: 'Your own words, shown after the summary of the settings.' },
    control: ({ profile, field, named }) => (
      <TextField
        {...named}
        maxLength={200}
        placeholder="Optional"
        {...field('description')}
        value={ownDescription(profile)}
      />
    ),
  },
  {
    term: {
      label: 'Headline signal',
      definition: 'Only a label for the tier. The shares below decide each case’s signal.',
    },
    startsGroup: true,
    control: ({ field, named }) => (
      <Select
        {...named}
        {...field('signalType')}
        options={SIGNALS.map((value) => ({ value, label: SIGNAL_TERMS[value].label }))}
      />
    ),
  },
  ...SIGNALS.map((signal): SettingRow => ({
    term: SIGNAL_TERMS[signal],
    control({ profile: { signalDistribution: shares }, set, named }) {
      const total = SIGNALS.reduce((sum, each) => sum + shares[each], 0)
      const error =
        signal === SIGNALS.at(-1) && Math.abs(total - 100) > 1e-6
          ? `These add up to ${Number(total.toFixed(2))}%.`
          : undefined
      return (
        <NumberField
          {...named}
          min={0}
          max={100}
          unit="%"
          error={error}
          value={shares[signal]}
          onChange={(share) => set({ signalDistribution: { ...shares, [signal]: share } })}
        />
      )
    },
  })),
  {
    term: SETTINGS.slip,
    control: ({ field, named }) => (
      <Select
        {...named}
        {...field('selfContradiction')}
        options={SLIPS.map((value) => ({ value, label: SLIP_LABELS[value] }))}
      />
    ),
  },
  {
    term: SETTINGS.deviceGaps,
    startsGroup: true,
    control: ({ field, named }) => (
      <Select
        {...named}
        {...field('deviceCoverage')}
        options={COVERAGES.map((value) => ({ value, label: COVERAGE_LABELS[value] }))}
      />
    ),
  },
  {
    term: SETTINGS.redHerrings,
    control: ({ field, named }) => (
      <NumberField {...named} integer min={0} max={MAX_RED_HERRINGS} {...field('redHerrings')} />
    ),
  },
  {
    term: {
      label: 'Culprit owns an item',
      definition: 'Every red herring owns an item at the scene, so below 100% a suspect with none is guilty.',
    },
    control: ({ profile, field, named }) => (
      <NumberField
        {...named}
        min={0}
        max={100}
        unit="%"
        {...field('culpritItemChance')}
        value={profile.culpritItemChance ?? DEFAULT_CULPRIT_ITEM_CHANCE}
      />
    ),
  },
  {
    term: SETTINGS.innocentLiars,
    control: ({ field, named }) => (
      <NumberField {...named} integer min={0} max={MAX_INNOCENT_LIARS} {...field('innocentLiars')} />
    ),
  },
  ...TWISTS.map((twist, at): SettingRow => ({
    term: SETTINGS[twist],
    startsGroup: at === 0,
    control: ({ profile: { twistRules }, set, named }) => (
      <Checkbox
        {...named}
        checked={twistRules.includes(twist)}
        onChange={(on) =>
          set({ twistRules: TWISTS.filter((each) => (each === twist ? on : twistRules.includes(each))) })
        }
      />
    ),
  })),
  {
    term: SETTINGS.competingNarrative,
    control: ({ profile, set, named }) => (
      <Checkbox
        {...named}
        checked={profile.competingNarratives}
        onChange={(competingNarratives) => set({ competingNarratives })}
      />
    ),
  },
  {
    term: {
      label: 'Shortcut limit',
      definition:
        'The share of cases that a shortcut may win. Below 100%, the generator also discards drafts that one gives away.',
    },
    startsGroup: true,
    control: ({ field, named }) => (
      <NumberField {...named} min={0} max={100} unit="%" {...field('shortcutLimit')} />
    ),
  },
  {
    term: { label: 'Summary', definition: 'It follows the settings above, and heads the tier’s cases.' },
    startsGroup: true,
    control: ({ profile }) => <span className="muted small">{summaryOfProfile(profile)}</span>,
  },
]

/** The four profiles side by side. */
export function ProfileTable({ model, onChange }: Pick<ModelFieldsProps<MysteryGame>, 'model' | 'onChange'>) {
  function editing(tier: Tier, label: string): Editing {
    const profile = model.profiles[tier]
    const set = (change: Partial<Profile>) =>
      onChange({ ...model, profiles: { ...model.profiles, [tier]: { ...profile, ...change } } })
    return {
      profile,
      set,
      field: bindFields(profile, set),
      named: { label: `${label}, tier ${tier}`, hideLabel: true },
    }
  }
  return (
    <table className={styles.table} aria-label="Tier profiles">
      <thead>
        <tr>
          <th scope="col">Setting</th>
          {TIERS.map((tier) => (
            <th key={tier} scope="col">
              <span style={{ borderColor: tierColor(tier - 1, TIERS.length) }}>Tier {tier}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ROWS.map(({ term, startsGroup, control }) => (
          <tr key={term.label} className={startsGroup ? styles.group : undefined}>
            <th scope="row">
              <DefinedTerm term={term} />
            </th>
            {TIERS.map((tier) => (
              <td key={tier}>{control(editing(tier, term.label))}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
