import { Shapes, SlidersHorizontal } from 'lucide-react'
import { useState } from 'react'
import { Button } from '#ui/kit/Button'
import { Switch } from '#ui/kit/Choice'
import { Select } from '#ui/kit/Field'
import { Row, Stack } from '#ui/kit/Layout'
import { Popover } from '#ui/kit/Popover'
import { Slider } from '#ui/kit/Slider'
import { formatSetting, SETTINGS, settingValue, withSetting } from '../../engine/settings'
import { endGesture, type Simulator } from '../useSetup'
import { ContentDialog } from './ContentDialog'
import styles from './controls.module.css'
import { Fold } from './Fold'
import { PresetPicker } from './PresetPicker'
import { RULE_SETS } from './presets'

const GROUPS = [...new Set(SETTINGS.map(({ group }) => group))]

const METHODS = [
  { value: 'window-mean', label: 'The mean score of the levels' },
  { value: 'every-nth', label: 'Only the last level’s score' },
]

/** A slider stops where its value would contradict another, and says why. */
export function RuleSliders({ setup, change, onEditContent }: Simulator & { onEditContent: () => void }) {
  const { rules } = setup
  const [refusal, setRefusal] = useState<{ path: string; cause?: string }>()

  function set(path: string, value: number | boolean | string): void {
    const changed = withSetting(rules, path, value)
    setRefusal(changed.ok ? undefined : { path, cause: changed.problems[0]?.cause })
    if (changed.ok) change({ rules: changed.value }, typeof value === 'number' ? path : undefined)
  }

  return (
    <Stack gap={0} onPointerDown={endGesture}>
      {GROUPS.map((group, at) => (
        <Fold key={group} title={group} open={at < 2}>
          {SETTINGS.filter((setting) => setting.group === group).map((setting) => {
            const { path, label, min, max, step } = setting
            const value = settingValue(rules, path)
            return (
              <Slider
                key={path}
                {...{ label, value, step }}
                min={Math.min(min, value)}
                max={Math.max(max, value)}
                format={(shown) => formatSetting(setting, shown)}
                error={refusal?.path === path && refusal.cause}
                onChange={(next) => set(path, next)}
              />
            )
          })}
        </Fold>
      ))}
      <Fold title="How scores count">
        <Stack>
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
        </Stack>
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
