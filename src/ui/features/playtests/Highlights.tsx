import { Fragment } from 'react'
import { Link } from 'wouter'
import { THIN_ATTEMPTS, THIN_PLAYERS } from '#core/playtest/observation'
import { SPIKE_RATIO } from '#core/playtest/spikes'
import { formatNumber, formatPercent } from '../../kit/format'
import { Panel } from '../../kit/Layout'
import { Facts } from '../../kit/Stat'
import { DefinedTerm } from '../../kit/Tooltip'
import { paths } from '../../routing/paths'
import { hardestOf, type ResultRow } from './results'

const CANNOT_TELL = 'The data cannot tell'

const TERMS = {
  spikes: {
    label: 'Spikes',
    definition: `Levels that take ${SPIKE_RATIO} times the attempts, or the time, of those played around them, or more.`,
  },
  thin: {
    label: 'Thin samples',
    definition: `Levels with fewer than ${THIN_ATTEMPTS} attempts or ${THIN_PLAYERS} players.`,
  },
  dropOff: {
    label: 'Worst drop-off',
    definition:
      'The share of a level’s players who do not play the next. It needs one group, followed from the first level.',
  },
}

export function Highlights({ rows }: { rows: readonly ResultRow[] }) {
  const hardest = hardestOf(rows)
  const spikes = rows.filter(({ spike }) => spike).sort((a, b) => b.spike! - a.spike! || 0)
  const [worst] = rows.filter(({ dropOff }) => dropOff !== undefined).sort((a, b) => b.dropOff! - a.dropOff!)
  const untracked = rows.filter(({ inNoTrack }) => inNoTrack)
  const facts = [
    { label: <DefinedTerm term={TERMS.spikes} />, value: <Names levels={spikes} most={8} /> },
    { label: 'Hardest', value: hardest.length > 0 ? <Names levels={hardest} /> : CANNOT_TELL },
    {
      label: <DefinedTerm term={TERMS.dropOff} />,
      value: !worst
        ? CANNOT_TELL
        : worst.dropOff
          ? `${formatPercent(worst.dropOff)} after ${worst.name}`
          : 'None',
    },
    {
      label: <DefinedTerm term={TERMS.thin} />,
      value: <Names levels={rows.filter(({ observation }) => observation?.thin)} />,
    },
    ...(untracked.length > 0 ? [{ label: 'In no track', value: <Names levels={untracked} /> }] : []),
  ]
  return (
    <Panel title="In the order played">
      <Facts facts={facts} />
    </Panel>
  )
}

export function Names({
  levels,
  most = 3,
}: {
  levels: readonly Pick<ResultRow, 'name' | 'item'>[]
  most?: number
}) {
  if (levels.length === 0) return 'None'
  return (
    <>
      {levels.slice(0, most).map(({ name, item }, at) => (
        <Fragment key={at}>
          {at > 0 && ', '}
          {item ? <Link href={paths.item(item)}>{name}</Link> : name}
        </Fragment>
      ))}
      {levels.length > most && ` and ${formatNumber(levels.length - most)} more`}
    </>
  )
}
