import { useState } from 'react'
import { rankOf } from '#core/rating'
import { list } from '#core/text'
import { optionsOf, Select } from '#ui/kit/Field'
import { Panel, Stack } from '#ui/kit/Layout'
import { Notice, ToneIcon } from '#ui/kit/Notice'
import type { Check } from '../../engine/checks'
import type { Walkthrough } from '../../engine/walkthrough'
import type { SudokuRubric } from '../contract'
import styles from './Viewer.module.css'

function Outcome({ passed, blocking }: Check) {
  if (passed) return <ToneIcon tone="success" label="Passes" />
  return blocking ? <ToneIcon tone="error" label="Fails" /> : <ToneIcon tone="warning" label="Warns" />
}

/** The tier and why, and every acceptance check against any tier. */
export function ContractPanel({
  walk,
  rubric: { ladder, model },
}: {
  walk: Walkthrough
  rubric: SudokuRubric
}) {
  const [chosen, setChosen] = useState<string>()
  const rank =
    [rankOf(ladder, chosen), rankOf(ladder, walk.tier)].find((each) => each >= 0) ?? ladder.length - 1
  const tier = ladder[rank]!
  const checks = walk.checks[rank]!
  const failed = (blocking: boolean) =>
    checks.filter((check) => !check.passed && check.blocking === blocking).map(({ id }) => id)
  const [blockers, warnings] = [failed(true), failed(false)]
  return (
    <Panel
      title={`Contract ${model.modelVersion}`}
      description={walk.reason}
      actions={
        <Select
          inline
          label="Check against"
          value={tier.id}
          options={optionsOf(ladder)}
          onChange={setChosen}
          className={styles.against}
        />
      }
    >
      {blockers.length > 0 ? (
        <Notice tone="warning">{`It cannot ship as ${tier.label}: it fails ${list(blockers)}.`}</Notice>
      ) : (
        <Notice tone="success">{`It can ship as ${tier.label}${warnings.length > 0 ? `, with a warning from ${list(warnings)}` : ''}.`}</Notice>
      )}
      <ul className={styles.checks} aria-label={`Checks against ${tier.label}`}>
        {checks.map((check) => (
          <li key={check.id}>
            <Outcome {...check} />
            <Stack gap={0}>
              <strong>
                {check.id} {check.label}
              </strong>
              <span className="muted small">{check.reason}</span>
            </Stack>
          </li>
        ))}
      </ul>
    </Panel>
  )
}
