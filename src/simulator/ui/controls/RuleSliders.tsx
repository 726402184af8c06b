import { Shapes, SlidersHorizontal } from 'lucide-react'
import { useRef, useState } from 'react'
import { methodOf, usesSignals, type RuleSet } from '#adaptive/rules'
import { groupBy } from '#core/group'
import { unwrap } from '#core/result'
import { Button } from '#ui/kit/Button'
import { Switch } from '#ui/kit/Choice'
import { Select } from '#ui/kit/Field'
import { Row, Stack } from '#ui/kit/Layout'
import { Popover } from '#ui/kit/Popover'
import { Slider } from '#ui/kit/Slider'
import {
  deadMonitor,
  formatSetting,
  rangedFor,
  settingsOf,
  settingValue,
  withSetting,
  withSlider,
  type Setting,
} from '../../engine/settings'
import { endGesture, type Simulator } from '../useSetup'
import { ContentDialog } from './ContentDialog'
import styles from './controls.module.css'
import { Fold } from './Fold'
import { MethodSelect } from './MethodSelect'
import { PresetPicker } from './PresetPicker'
import { RULE_SETS } from './presets'
import { SweetSpotFields } from './SweetSpotFields'

const METHODS = [
  { value: 'window-mean', label: 'The mean score of the levels' },
  { value: 'every-nth', label: 'Only the last level’s score' },
]

/** A slider stops where its value would contradict another, and says why. */
export function SettingSlider({ setup: { rules, goal }, change, setting }: Simulator & { setting: Setting }) {
  const { path, label, min, max, step, help } = rangedFor(goal.sweetSpot, setting)
  const [refusal, setRefusal] = useState<{ rules: RuleSet; cause?: string }>()
  const value = settingValue(rules, path)
  // The track takes in a value outside the useful range, and must not shrink under the thumb as that moves.
  const [outlier, setOutlier] = useState(value)
  if (value < Math.min(min, outlier) || value > Math.max(max, outlier)) setOutlier(value)

  // A start that a bound took along goes back with it.
  const taken = useRef<{ from: number; to: number }>(undefined)

  function set(next: number): void {
    const { start } = rules.bounds
    const from = taken.current?.to === start ? taken.current.from : start
    const changed = withSlider(rules, path, next, from)
    if (!changed.ok) return setRefusal({ rules, cause: changed.problems[0]?.cause })
    taken.current = { from, to: changed.value.bounds.start }
    change({ rules: changed.value }, path)
  }

  const fault = path === 'time.monitorOver' && deadMonitor(rules)
  return (
    <Slider
      {...{ label, value, step }}
      min={Math.min(min, outlier)}
      max={Math.max(max, outlier)}
      format={(shown) => formatSetting(setting, shown)}
      className={help && styles.explained}
      hint={help}
      error={refusal?.rules === rules ? refusal.cause : fault}
      onChange={set}
    />
  )
}

export function RuleSliders({ setup, change, onEditContent }: Simulator & { onEditContent: () => void }) {
  const { rules } = setup
  const set = (path: string, value: boolean | string) =>
    change({ rules: unwrap(withSetting(rules, path, value)) })
  return (
    <Stack gap={0} onPointerDown={endGesture}>
      {[...groupBy(settingsOf(rules), ({ group }) => group)].map(([group, settings], at) => (
        <Fold key={group} title={group} open={at < 2}>
          {settings.map((setting) => (
            <SettingSlider key={`${methodOf(rules)} ${setting.path}`} {...{ setup, change, setting }} />
          ))}
        </Fold>
      ))}
      <Fold title="Method">
        <Stack>
          <MethodSelect {...{ setup, change }} />
          {usesSignals(rules) && (
            <>
              <Select
                label="An adjustment moves by"
                value={rules.rateLimit.method}
                options={METHODS}
                onChange={(method) => set('rateLimit.method', method)}
              />
              <Switch
                label="A quit adjusts at once"
                checked={rules.quit.immediate}
                onChange={(on) => set('quit.immediate', on)}
              />
              <Switch
                label="A quit can count as fast or careful"
                checked={rules.quit.earnsRewards}
                onChange={(on) => set('quit.earnsRewards', on)}
              />
            </>
          )}
        </Stack>
      </Fold>
      <Fold title="The sweet spot" note={`${setup.goal.sweetSpot.from}–${setup.goal.sweetSpot.to} s`}>
        <SweetSpotFields {...{ setup, change }} />
        <p className="muted small">It is the goal that all rules are measured by, and no part of them.</p>
      </Fold>
      <Button icon={Shapes} className={styles.more} onClick={onEditContent}>
        Activities and messages…
      </Button>
    </Stack>
  )
}

/** The rule set's picker with its sliders folded away, for a screen that has no room for them. */
export function RulesBar({ setup, change }: Simulator) {
  const [open, setOpen] = useState<'sliders' | 'content'>()
  return (
    <Row gap={1}>
      <PresetPicker store={RULE_SETS} value={setup.rules} onChange={(rules) => change({ rules })} />
      <Popover
        label="Rules"
        align="end"
        open={open === 'sliders'}
        onOpenChange={(opens) => setOpen(opens ? 'sliders' : undefined)}
        trigger={<Button icon={SlidersHorizontal}>Edit rules</Button>}
      >
        <div className={styles.popover}>
          <RuleSliders {...{ setup, change }} onEditContent={() => setOpen('content')} />
        </div>
      </Popover>
      {open === 'content' && <ContentDialog {...{ setup, change }} onClose={() => setOpen(undefined)} />}
    </Row>
  )
}
