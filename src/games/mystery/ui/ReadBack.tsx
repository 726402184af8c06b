import { capitalise } from '#core/text'
import { Badge } from '#ui/kit/Badge'
import { DataTable } from '#ui/kit/DataTable'
import { Panel } from '#ui/kit/Layout'
import { DefinedTerm } from '#ui/kit/Tooltip'
import type { MysteryModel } from '../engine/model'
import type { Analysis } from '../engine/solver/solve'
import { showReading } from '../engine/solver/tier'
import { MECHANIC_IDS, SETTINGS, SIGNAL_TERMS, type Setting } from '../engine/terms'

/** Why the case has its tier: each setting as the evidence shows it, against the nearest profile. */
export function ReadBack({ analysis, model }: { analysis: Analysis; model: MysteryModel }) {
  const { readings, differences, tier } = analysis
  const settings: Setting[] = ['signal', ...(readings.slip ? (['slip'] as const) : []), ...MECHANIC_IDS]
  const shown = (setting: Setting) =>
    capitalise(showReading(readings, setting)) +
    (setting === 'signal' ? ` (${SIGNAL_TERMS[readings.signal].strength})` : '')
  function fit(setting: Setting) {
    const difference = differences.find((each) => each.setting === setting)
    return difference ? (
      <Badge tone="warning">Asks for {difference.expected}</Badge>
    ) : (
      <span className="muted">Matches</span>
    )
  }
  return (
    <Panel
      flush
      title="Read from the evidence"
      description="The solver sees only the cards. These readings decide the tier."
    >
      <DataTable
        label="Settings read from the evidence"
        rows={settings}
        columns={[
          { header: 'Setting', cell: (setting) => <DefinedTerm term={SETTINGS[setting]} /> },
          { header: 'Reading', cell: shown },
          { header: `${model.profiles[tier].name} profile`, cell: fit },
        ]}
      />
    </Panel>
  )
}
