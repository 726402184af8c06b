import type { ReactNode } from 'react'
import { useRouteParams } from '#ui/routing/router'
import { describeBasis } from '../engine/fit/fitted-population'
import { slopeWarning } from '../engine/fit/numbers'
import { useSetup } from './useSetup'
import { viewOf } from './views'

/** Said wherever simulated children are shown, so that nobody takes them for a finding about real ones. */
export function ModelNote({ children }: { children?: ReactNode }) {
  const { population } = useSetup().setup
  const view = viewOf(useRouteParams<'view'>().view)
  if (!population || view === 'child')
    return (
      <p className="muted small">
        <strong>These children are a model.</strong> Their times, mistakes and quits follow assumed formulas,
        not measurements of real children. {population && `Population and Tune run on “${population.name}”.`}{' '}
        {children}
      </p>
    )
  const { from, to } = population.difficulty
  return (
    <p className="muted small">
      <strong>These children are a model, fitted to a log.</strong> “{population.name}” rests on{' '}
      {describeBasis(population)}.{' '}
      {slopeWarning(population) ??
        `They played at difficulties of ${from.toFixed(2)} to ${to.toFixed(2)}, and anything beyond is a guess.`}{' '}
      {children}
    </p>
  )
}
