import { ArrowRight } from 'lucide-react'
import type { ReactNode } from 'react'
import type { RuleSet } from '#adaptive/rules'
import { count } from '#core/text'
import { DataTable } from '#ui/kit/DataTable'
import { Grid, Panel, Row, Stack } from '#ui/kit/Layout'
import { ToneIcon } from '#ui/kit/Notice'
import { Meter } from '#ui/kit/Progress'
import { DefinedTerm } from '#ui/kit/Tooltip'
import { describeClosed, describeConstraint, describeContender } from '../../engine/glossary'
import type { Aim } from '../../engine/goal'
import { formatMeasure, MEASURE_TERMS, MEASURES } from '../../engine/measures'
import { formatSetting, type SettingChange } from '../../engine/settings'
import type { Tuning } from '../../engine/tune'
import { INK } from '../charts/palette'
import { Difference, Value, verdictOn } from '../Estimate'
import styles from './tune.module.css'

const UNITS = { share: 'points', 'per-100': 'in 100 levels', difficulty: 'of difficulty' }

interface TuningReportProps {
  /** Where the search started. */
  rules: RuleSet
  tuning: Tuning
  aim: Aim
  /** The buttons that act on the result. */
  children: ReactNode
}

export function TuningReport({ rules, tuning, aim, children }: TuningReportProps) {
  const { unseen, closed, constraints, changes, stresses, tried } = tuning
  const bars = [
    { label: 'Before', value: unseen.before[aim].mean, color: INK.ghost },
    { label: 'Tuned', value: unseen.after[aim].mean, color: INK.difficulty },
    { label: 'Oracle', value: unseen.oracle[aim].mean, color: INK.sweet },
  ]
  const scale = aim === 'sweetSpot' ? 1 : Math.max(...bars.map(({ value }) => value), Number.EPSILON)
  const holding = stresses.filter(({ gain }) => verdictOn({ measure: aim, estimate: gain[aim] }) === 'better')
  const largestGain = Math.max(...stresses.map(({ gain }) => Math.abs(gain[aim].mean)), Number.EPSILON)
  return (
    <>
      <Panel
        title={`${MEASURE_TERMS[aim].label}, on ${count(unseen.children, 'child', 'children')} that the search never saw`}
        description={`The best of ${count(tried, 'rule set')}.`}
        actions={children}
      >
        <div className={styles.headline}>
          <p>
            <b>
              <Difference measure={aim} estimate={unseen.gain[aim]} />
            </b>
            <span>
              {UNITS[MEASURE_TERMS[aim].unit]}
              {closed !== undefined && `: ${describeClosed(closed)}`}
            </span>
          </p>
          <div className={styles.bars}>
            {bars.map(({ label, value, color }) => (
              <div key={label}>
                {label}
                <Meter share={value / scale} color={color} />
                <b>{formatMeasure(aim, value)}</b>
              </div>
            ))}
          </div>
        </div>
        {constraints.map((constraint) => (
          <Row key={constraint.label}>
            <ToneIcon tone={constraint.met ? 'success' : 'error'} />
            {describeConstraint(constraint)}
          </Row>
        ))}
        <p className="muted small">
          <strong>Before ({rules.name}):</strong> {describeContender({ method: 'rules', rules })}{' '}
          <strong>Oracle:</strong> {describeContender({ method: 'oracle', rules })}
        </p>
      </Panel>
      <Grid min={330} style={{ alignItems: 'start' }}>
        <Panel flush title={count(changes.length, 'change')}>
          <DataTable
            label="Changes to the rule set"
            rows={changes}
            empty="No change to an unlocked value helped."
            columns={[
              { header: 'Setting', cell: ({ setting }) => setting.label },
              { header: 'Before and after', numeric: true, cell: (change) => <Change {...change} /> },
            ]}
          />
        </Panel>
        <Stack gap={4}>
          <Panel
            flush
            title="If the children are different"
            description={`The gain holds under ${holding.length} of ${count(stresses.length, 'changed assumption')}.`}
          >
            <DataTable
              label="Gain under changed assumptions"
              rows={stresses}
              columns={[
                { header: 'Assumption', cell: ({ label }) => label },
                {
                  header: '',
                  width: '20%',
                  cell: (stress) => (
                    <Meter
                      share={Math.abs(stress.gain[aim].mean) / largestGain}
                      color={holding.includes(stress) ? INK.sweet : INK.quit}
                    />
                  ),
                },
                {
                  header: 'Change',
                  numeric: true,
                  cell: ({ gain }) => <Difference measure={aim} estimate={gain[aim]} />,
                },
              ]}
            />
          </Panel>
          <Panel flush title="What else moves">
            <DataTable
              label="All measures on unseen children"
              rows={MEASURES.filter((measure) => measure !== aim)}
              columns={[
                { header: 'Measure', cell: (measure) => <DefinedTerm term={MEASURE_TERMS[measure]} /> },
                {
                  header: 'Tuned',
                  numeric: true,
                  cell: (measure) => <Value measure={measure} estimate={unseen.after[measure]} />,
                },
                {
                  header: 'Change',
                  numeric: true,
                  cell: (measure) => <Difference measure={measure} estimate={unseen.gain[measure]} />,
                },
              ]}
            />
          </Panel>
        </Stack>
      </Grid>
    </>
  )
}

function Change({ setting, from, to }: SettingChange) {
  return (
    <span className={styles.change}>
      <del>{formatSetting(setting, from)}</del>
      <ArrowRight role="img" aria-label="to" />
      <ins>{formatSetting(setting, to)}</ins>
    </span>
  )
}
