import { usesSignals } from '#adaptive/rules'
import { groupBy } from '#core/group'
import { Checkbox, Switch } from '#ui/kit/Choice'
import { bindFields, NumberField, Select, TextField } from '#ui/kit/Field'
import { formatPercent } from '#ui/kit/format'
import { Grid, Panel, Row, Stack } from '#ui/kit/Layout'
import { Slider } from '#ui/kit/Slider'
import { describeContender } from '../../engine/glossary'
import { AIMS, MAX_SEARCH_CHILDREN, tunableSettings, type Aim, type Goal } from '../../engine/goal'
import { studyOf } from '../../engine/runs'
import { formatSetting, settingValue } from '../../engine/settings'
import { Fold } from '../controls/Fold'
import { MethodSelect } from '../controls/MethodSelect'
import { PresetPicker } from '../controls/PresetPicker'
import { RULE_SETS } from '../controls/presets'
import { SweetSpotFields } from '../controls/SweetSpotFields'
import { groupNoun } from '../tasks'
import type { Simulator } from '../useSetup'

const AIM_LABELS: Record<Aim, string> = {
  sweetSpot: 'More levels in the sweet spot',
  quits: 'Fewer quits',
  swings: 'Fewer swings',
  mismatch: 'Difficulty closer to ability',
}

export function GoalForm({ setup, change }: Simulator) {
  const { goal, rules } = setup
  const set = (changes: Partial<Goal>) => change({ goal: { ...goal, ...changes } })
  const field = bindFields(goal, set)

  function lock(path: string, locked: boolean): void {
    const others = goal.locked.filter((other) => other !== path)
    set({ locked: locked ? [...others, path] : others })
  }

  return (
    <>
      <Panel title="Goal">
        <PresetPicker store={RULE_SETS} value={rules} onChange={(next) => change({ rules: next })} />
        {usesSignals(rules) && <p className="muted small">{describeContender({ method: 'rules', rules })}</p>}
        <MethodSelect {...{ setup, change }} />
        <Select
          label="Aim"
          {...field('aim')}
          options={AIMS.map((value) => ({ value, label: AIM_LABELS[value] }))}
          hint={goal.aim !== 'sweetSpot' && 'The sweet spot may not shrink for it.'}
        />
        <SweetSpotFields {...{ setup, change }} />
        <Slider
          label="Keep a quit penalty of at least"
          min={0}
          max={0.5}
          step={0.01}
          format={(value) => value.toFixed(2)}
          {...field('minQuitPenalty')}
        />
        <Slider
          label="Stuck at the floor: at most"
          hint={`In any one ${groupNoun(studyOf(setup))}.`}
          min={0.01}
          max={1}
          step={0.01}
          format={(share) => (share === 1 ? 'No cap' : formatPercent(share))}
          {...field('maxAtFloor')}
        />
        <Switch
          label="Quits may not rise"
          checked={!goal.quitsMayRise}
          onChange={(held) => set({ quitsMayRise: !held })}
        />
        <Grid min={100} gap={2}>
          <NumberField
            label={setup.population ? 'Children per fifth' : 'Children a scenario'}
            integer
            min={10}
            max={MAX_SEARCH_CHILDREN}
            value={setup.searchChildren}
            onChange={(searchChildren) => change({ searchChildren })}
          />
          <TextField
            label="Seed"
            maxLength={40}
            value={setup.seed}
            required
            onSave={(seed) => change({ seed })}
          />
        </Grid>
      </Panel>
      <Panel title="Locks" description="A ticked value stays as it is.">
        <Stack gap={0}>
          {[...groupBy(tunableSettings(rules), ({ group }) => group)].map(([group, settings]) => {
            const locked = settings.filter(({ path }) => goal.locked.includes(path))
            return (
              <Fold key={group} title={group} note={locked.length > 0 && `${locked.length} locked`}>
                {settings.map((setting) => (
                  <Row key={setting.path} justify="space-between">
                    <Checkbox
                      label={setting.label}
                      checked={locked.includes(setting)}
                      onChange={(on) => lock(setting.path, on)}
                    />
                    <span className="muted numeric">
                      {formatSetting(setting, settingValue(rules, setting.path))}
                    </span>
                  </Row>
                ))}
              </Fold>
            )
          })}
        </Stack>
      </Panel>
    </>
  )
}
