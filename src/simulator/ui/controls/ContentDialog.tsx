import { Plus, Undo2 } from 'lucide-react'
import { useState } from 'react'
import { isBundledActivity } from '#adaptive/activities'
import { MAX_OWN_ACTIVITIES } from '#adaptive/rule-shapes'
import { LANGUAGES, type Activity, type Phrase, type RuleSet } from '#adaptive/rules'
import type { Problem } from '#core/result'
import { Button } from '#ui/kit/Button'
import { Dialog } from '#ui/kit/Dialog'
import { NumberField, TextField } from '#ui/kit/Field'
import { Grid, Section, Spacer, Stack } from '#ui/kit/Layout'
import { ProblemList } from '#ui/kit/Notice'
import { Tabs } from '#ui/kit/Tabs'
import { newActivity } from '../../engine/activity-tables'
import { settingValue, withSetting } from '../../engine/settings'
import type { Simulator } from '../useSetup'
import { BandTable } from './BandTable'
import { OwnActivityForm } from './OwnActivityForm'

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

const BUNDLED_TABS = [
  { value: 'colours', label: 'Colour grid' },
  { value: 'labyrinth', label: 'Labyrinth' },
  { value: 'numbers', label: 'Numbers' },
]

const LANGUAGE_NAMES = { de: 'German', en: 'English' }

/** What each band of difficulty means in each activity, and what the game says. */
export function ContentDialog({ setup: { rules }, change, onClose }: Simulator & { onClose: () => void }) {
  const [chosen, setTab] = useState('colours')
  const [problems, setProblems] = useState<Problem[]>([])
  const [past, setPast] = useState<{ rules: RuleSet; tab: string; gesture?: string }[]>([])
  const own = rules.activities.own ?? []
  const tabs = [
    ...BUNDLED_TABS,
    ...own.map(({ name }, at) => ({ value: String(at), label: name })),
    { value: 'messages', label: 'Messages' },
  ]
  const tab = tabs.some(({ value }) => value === chosen) ? chosen : 'colours'
  const ownAt = Number(tab)

  function set(path: string, value: unknown, gesture?: string): void {
    const changed = withSetting(rules, path, value)
    setProblems(changed.ok ? [] : changed.problems.slice(0, 1).map(({ cause }) => ({ cause })))
    if (!changed.ok) return
    if (!gesture || past.at(-1)?.gesture !== gesture) setPast([...past, { rules, tab, gesture }])
    change({ rules: changed.value }, gesture)
  }

  function undo(): void {
    const last = past.at(-1)!
    setPast(past.slice(0, -1))
    setTab(last.tab)
    setProblems([])
    change({ rules: last.rules })
  }

  function addActivity(): void {
    set('activities.own', [...own, newActivity(rules)])
    setTab(String(own.length))
  }

  function number(path: string, label: string, hideLabel = false) {
    return (
      <NumberField
        {...{ label, hideLabel }}
        integer
        value={settingValue(rules, path)}
        onChange={(value) => set(path, value)}
      />
    )
  }

  function bands(activity: Activity) {
    const path = `activities.${activity}.bands`
    const columns = Object.entries(BAND_FIELDS[activity]).map(([field, header]) => ({
      header,
      cell: (_: unknown, at: number) => number(`${path}.${at}.${field}`, `${header}, band ${at + 1}`, true),
    }))
    return (
      <BandTable
        bands={rules.activities[activity].bands}
        columns={columns}
        onChange={(next) => set(path, next)}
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
      footer={
        <>
          <Button icon={Plus} disabled={own.length >= MAX_OWN_ACTIVITIES} onClick={addActivity}>
            New activity
          </Button>
          <Spacer />
          <Button variant="ghost" icon={Undo2} data-repeats disabled={past.length === 0} onClick={undo}>
            Undo
          </Button>
          <Button variant="primary" onClick={onClose}>
            Done
          </Button>
        </>
      }
    >
      <Tabs
        label="Content"
        value={tab}
        onChange={(next) => {
          setTab(next)
          setProblems([])
        }}
        tabs={tabs}
      >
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
        {isBundledActivity(tab) && bands(tab)}
        {own[ownAt] && (
          <OwnActivityForm
            key={ownAt}
            activity={own[ownAt]}
            onChange={(activity) => set(`activities.own.${ownAt}`, activity)}
            onRefuse={setProblems}
            onDelete={() => set('activities.own', own.length > 1 ? own.toSpliced(ownAt, 1) : undefined)}
          />
        )}
        {tab === 'messages' && <Stack>{messages}</Stack>}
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
