import { useState } from 'react'
import { LANGUAGES, type Activity, type Phrase, type RuleSet } from '#adaptive/rules'
import type { Problem } from '#core/result'
import { Button } from '#ui/kit/Button'
import { DataTable } from '#ui/kit/DataTable'
import { Dialog } from '#ui/kit/Dialog'
import { NumberField, TextField } from '#ui/kit/Field'
import { Grid, Section, Stack } from '#ui/kit/Layout'
import { ProblemList } from '#ui/kit/Notice'
import { Tabs } from '#ui/kit/Tabs'
import { settingValue, withSetting } from '../../engine/settings'
import type { Simulator } from '../useSetup'

const BAND_FIELDS: Record<Activity, Record<string, string>> = {
  colours: {
    gridSize: 'Grid size',
    colourCount: 'Colours',
    fewestFilled: 'Fewest filled',
    mostFilled: 'Most filled',
  },
  labyrinth: { pathWidth: 'Path width' },
  numbers: { range: 'Highest number' },
}

const TABS = [
  { value: 'colours', label: 'Colour grid' },
  { value: 'labyrinth', label: 'Labyrinth' },
  { value: 'numbers', label: 'Numbers' },
  { value: 'messages', label: 'Messages' },
] as const

const LANGUAGE_NAMES = { de: 'German', en: 'English' }

/** What each band of difficulty means in each activity, and what the game says. */
export function ContentDialog({ setup: { rules }, change, onClose }: Simulator & { onClose: () => void }) {
  const [tab, setTab] = useState<(typeof TABS)[number]['value']>('colours')
  const [problems, setProblems] = useState<Problem[]>([])

  function set(path: string, value: number | string, gesture?: string): void {
    const changed = withSetting(rules, path, value)
    setProblems(changed.ok ? [] : changed.problems)
    if (changed.ok) change({ rules: changed.value }, gesture)
  }

  function number(path: string, label: string, hideLabel = false) {
    const step = path.endsWith('.from') ? 0.01 : 1
    return (
      <NumberField
        {...{ label, hideLabel, step }}
        value={settingValue(rules, path)}
        onChange={(value) => set(path, value)}
      />
    )
  }

  function bands(activity: Activity) {
    const columns = Object.entries({ from: 'From difficulty', ...BAND_FIELDS[activity] }).map(
      ([field, header]) => ({
        header,
        cell: (_: unknown, at: number) =>
          number(`activities.${activity}.bands.${at}.${field}`, `${header}, band ${at + 1}`, true),
      }),
    )
    return (
      <DataTable<unknown>
        label="Bands of difficulty"
        columns={columns}
        rows={rules.activities[activity].bands}
      />
    )
  }

  const messages = phrasesOf(rules).map(([path, title, phrase]) => (
    <Grid key={path} min={240} gap={2}>
      {LANGUAGES.map((language) => (
        <TextField
          key={language}
          label={`${title} (${LANGUAGE_NAMES[language]})`}
          lang={language}
          value={phrase[language]}
          required
          onSave={(text, { group }) => set(`messages.${path}.${language}`, text, group)}
        />
      ))}
    </Grid>
  ))

  return (
    <Dialog
      title="Activities and messages"
      size="lg"
      onClose={onClose}
      footer={<Button onClick={onClose}>Done</Button>}
    >
      <Tabs label="Content" value={tab} onChange={setTab} tabs={TABS}>
        {tab === 'labyrinth' && (
          <Section
            title="Decision points"
            description="The base, plus difficulty times the rise, rounded down."
          >
            <Grid min={160}>
              {number('activities.labyrinth.basePoints', 'Base')}
              {number('activities.labyrinth.pointsPerDifficulty', 'Rise')}
            </Grid>
          </Section>
        )}
        {tab === 'messages' ? <Stack>{messages}</Stack> : bands(tab)}
        <ProblemList problems={problems} title="This change was not made" />
      </Tabs>
    </Dialog>
  )
}

type PhraseRow = [path: string, title: string, phrase: Phrase]

function phrasesOf({ messages }: RuleSet): PhraseRow[] {
  return [
    ['gentle', 'Gentle hint', messages.gentle],
    ['specific.colours', 'Colour hint', messages.specific.colours],
    ['specific.labyrinth', 'Labyrinth hint', messages.specific.labyrinth],
    ['specific.numbers', 'Number hint', messages.specific.numbers],
    ['verySpecific', 'Very specific hint', messages.verySpecific],
    ...messages.encouragement.map((phrase, at): PhraseRow => [
      `encouragement.${at}`,
      `After a quit, ${at + 1}`,
      phrase,
    ]),
  ]
}
