import clsx from 'clsx'
import {
  formatDifference,
  formatMeasure,
  MEASURE_TERMS,
  type Estimate,
  type Measure,
} from '../engine/measures'
import styles from './Estimate.module.css'

interface EstimateProps {
  measure: Measure
  estimate: Estimate
}

/** Rounded up, so that an interval never looks narrower than it is. */
function reachOf({ measure, estimate }: EstimateProps): string {
  const reach = Math.ceil((estimate.high - estimate.mean) * 1000) / 1000
  return `±${formatMeasure(measure, reach).replace('%', '')}`
}

/** A mean with its 95% interval. */
export function Value(props: EstimateProps) {
  return (
    <span className={styles.estimate}>
      {formatMeasure(props.measure, props.estimate.mean)} <small>{reachOf(props)}</small>
    </span>
  )
}

/** Only a difference whose interval leaves out zero is called better or worse. */
export function verdictOn({
  measure,
  estimate: { low, high },
}: EstimateProps): 'better' | 'worse' | undefined {
  if (low <= 0 && high >= 0) return undefined
  return low > 0 === (MEASURE_TERMS[measure].better === 'higher') ? 'better' : 'worse'
}

export function Difference(props: EstimateProps) {
  const verdict = verdictOn(props)
  return (
    <span className={clsx(styles.estimate, verdict && styles[verdict])}>
      {formatDifference(props.measure, props.estimate.mean)} <small>{reachOf(props)}</small>
      {verdict && <span className="visually-hidden"> {verdict}</span>}
    </span>
  )
}
