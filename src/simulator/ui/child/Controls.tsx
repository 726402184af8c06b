import { useState } from 'react'
import { bindFields, Select } from '#ui/kit/Field'
import { Grid, Stack } from '#ui/kit/Layout'
import { Tabs } from '#ui/kit/Tabs'
import { CONTROLLER_TERMS } from '../../engine/controllers'
import { makeChildFile, parseChildFile } from '../../engine/saved-child'
import { YARDSTICKS } from '../../engine/versus'
import { ChildSliders } from '../controls/ChildSliders'
import { ContentDialog } from '../controls/ContentDialog'
import { ACTIVITY_OPTIONS, LANGUAGE_OPTIONS } from '../controls/options'
import { PresetPicker } from '../controls/PresetPicker'
import { CHILDREN, RULE_SETS } from '../controls/presets'
import { RuleSliders } from '../controls/RuleSliders'
import type { Simulator } from '../useSetup'
import styles from './OneChild.module.css'

const TABS = [
  { value: 'rules', label: 'Rules' },
  { value: 'child', label: 'Child' },
] as const

export function Controls({ setup, change }: Simulator) {
  const [tab, setTab] = useState<'rules' | 'child'>('rules')
  const [editingContent, setEditingContent] = useState(false)
  const { rules, method } = setup
  // Elo and the staircase are rule sets, but an older link may name one as its controller.
  const methods = [...new Set(['rules', ...YARDSTICKS, method] as const)]
  const field = bindFields(setup, change)
  return (
    <section className={styles.controls} aria-label="Controls">
      <Tabs label="Controls" value={tab} onChange={setTab} tabs={TABS}>
        {tab === 'rules' ? (
          <Stack>
            <PresetPicker
              store={RULE_SETS}
              value={rules}
              onChange={(next) => change({ rules: next, method: 'rules' })}
            />
            <Select
              label="Controller"
              inline
              {...field('method')}
              options={methods.map((value) => ({ value, label: CONTROLLER_TERMS[value].name }))}
              hint={
                method !== 'rules' &&
                'It takes only the bounds, the start and the hints from the rules below.'
              }
            />
            <RuleSliders {...{ setup, change }} onEditContent={() => setEditingContent(true)} />
            {editingContent && (
              <ContentDialog {...{ setup, change }} onClose={() => setEditingContent(false)} />
            )}
          </Stack>
        ) : (
          <Stack>
            <PresetPicker
              store={CHILDREN}
              value={makeChildFile(setup)}
              onChange={(next, cohort) => change(cohort ? { traits: next, cohort } : parseChildFile(next))}
            />
            <Grid min={100} gap={2}>
              <Select label="Activity" {...field('activity')} options={ACTIVITY_OPTIONS} />
              <Select label="Language" {...field('language')} options={LANGUAGE_OPTIONS} />
            </Grid>
            <ChildSliders {...{ setup, change }} />
          </Stack>
        )}
      </Tabs>
    </section>
  )
}
