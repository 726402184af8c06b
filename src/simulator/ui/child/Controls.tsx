import { useState } from 'react'
import { bindFields, Select } from '#ui/kit/Field'
import { Grid, Stack } from '#ui/kit/Layout'
import { Tabs } from '#ui/kit/Tabs'
import { CONTROLLER_TERMS, CONTROLLERS } from '../../engine/controllers'
import { CUSTOM_COHORT } from '../../engine/population'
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

const METHOD_OPTIONS = CONTROLLERS.map((value) => ({ value, label: CONTROLLER_TERMS[value].name }))

export function Controls({ setup, change }: Simulator) {
  const [tab, setTab] = useState<'rules' | 'child'>('rules')
  const [editingContent, setEditingContent] = useState(false)
  const { rules, traits, method } = setup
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
              options={METHOD_OPTIONS}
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
              value={traits}
              onChange={(next, cohort = CUSTOM_COHORT) => change({ traits: next, cohort })}
              onSave={(next) => change({ traits: next })}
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
