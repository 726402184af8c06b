import { count } from '#core/text'
import { TipCard } from '#ui/kit/charts/ChartTip'
import { Figure } from '#ui/kit/charts/Figure'
import type { LegendEntry } from '#ui/kit/charts/Legend'
import { tint } from '#ui/kit/colors'
import { Grid } from '#ui/kit/Layout'
import { formatMeasure } from '../../engine/measures'
import { summariseContender, type CohortResult, type Percentiles } from '../../engine/population'
import styles from '../charts/charts.module.css'
import { AXIS_HEIGHT, GridLines, LevelPlot } from '../charts/LevelPlot'
import { INK } from '../charts/palette'
import { band, line, linear } from '../charts/scale'
import { useChartHeight } from '../charts/useChartHeight'
import { groupNoun, type PopulationRun } from '../tasks'

interface BandsProps {
  population: PopulationRun
  names: string[]
  shown: number
  presenting: boolean
}

const column = (rows: readonly Percentiles[], at: number) => rows.map((row) => row[at]!)
const MEDIAN = 2

/** One small chart for each scenario, all on the same scale. */
export function Bands({ population: { study, results }, names, shown, presenting }: BandsProps) {
  const height = useChartHeight(presenting ? 590 : 600, 200, 440, 190)
  const legend: LegendEntry[] = [
    { label: 'Median difficulty', color: INK.difficulty, shape: 'line' },
    { label: 'Middle half of children', color: tint(INK.difficulty, 42) },
    { label: '10th to 90th percentile', color: tint(INK.difficulty, 18) },
    { label: 'Median true ability', color: INK.ability, shape: 'dashed' },
    ...(shown > 0 ? [{ label: `Median under ${names[0]}`, color: INK.outside, shape: 'line' as const }] : []),
  ]
  const csv = () => [
    ['scenario', 'level', 'p10', 'p25', 'median', 'p75', 'p90', 'medianAbility'],
    ...study.cohorts.flatMap(({ traits }, at) => {
      const { difficulty, ability } = results[at]![shown]!
      return difficulty.map((row, level) => [traits.name, level + 1, ...row, ability[level]?.[MEDIAN]])
    }),
  ]
  return (
    <Figure
      title={`Difficulty under ${names[shown]}`}
      description={`${count(study.children, 'child', 'children')} in each ${groupNoun(study)}. Good rules keep the band close to the dashed line.`}
      {...{ legend, csv }}
    >
      <Grid min={145} gap={3}>
        {study.cohorts.map(({ id, traits }, at) => (
          <Facet key={id} name={traits.name} results={results[at]!} {...{ shown, height, presenting }} />
        ))}
      </Grid>
    </Figure>
  )
}

interface FacetProps extends Pick<BandsProps, 'shown' | 'presenting'> {
  name: string
  results: CohortResult[]
  height: number
}

function Facet({ name, results, shown, height, presenting }: FacetProps) {
  const { difficulty, ability } = results[shown]!
  const { sweetSpot } = summariseContender([results], shown).measures
  const top = presenting ? 42 : 34
  const y = linear(0, 1, height - AXIS_HEIGHT, top)
  function tip(level: number) {
    const [p10, p25, median, p75, p90] = difficulty[level]!.map((value) => value.toFixed(2))
    const rows = [
      { label: 'Median', value: median, color: INK.difficulty },
      { label: 'Middle half', value: `${p25}–${p75}` },
      { label: '10th to 90th', value: `${p10}–${p90}` },
      { label: 'Ability', value: ability[level]![MEDIAN].toFixed(2), color: INK.ability },
    ]
    return <TipCard title={`Level ${level + 1}`} rows={rows} />
  }
  return (
    <LevelPlot
      label={`Bands of difficulty: ${name}`}
      levels={difficulty.length}
      gutter={presenting ? 30 : 25}
      {...{ height, top, tip }}
    >
      {({ x, left, right }) => (
        <>
          <text y="1em" className={styles.heading}>
            {name}
          </text>
          <text y="2.3em">{formatMeasure('sweetSpot', sweetSpot.mean)} in the sweet spot</text>
          <GridLines {...{ left, right, y }} ticks={[0.1, 0.3, 0.5, 0.7, 0.9]} format={String} />
          <path
            d={band(column(difficulty, 0), column(difficulty, 4), x, y)}
            fill={INK.difficulty}
            opacity={0.16}
          />
          <path
            d={band(column(difficulty, 1), column(difficulty, 3), x, y)}
            fill={INK.difficulty}
            opacity={0.28}
          />
          <g fill="none" strokeLinejoin="round">
            {shown > 0 && (
              <path
                d={line(column(results[0]!.difficulty, MEDIAN), x, y)}
                stroke={INK.outside}
                strokeWidth={1.4}
              />
            )}
            <path d={line(column(difficulty, MEDIAN), x, y)} stroke={INK.difficulty} strokeWidth={2.2} />
            <path
              d={line(column(ability, MEDIAN), x, y)}
              stroke="var(--text)"
              strokeWidth={1.5}
              strokeDasharray="4 3"
            />
          </g>
        </>
      )}
    </LevelPlot>
  )
}
