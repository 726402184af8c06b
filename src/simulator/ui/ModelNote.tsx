import type { ReactNode } from 'react'

/** Said wherever simulated children are shown, so that nobody takes them for a finding about real ones. */
export function ModelNote({ children }: { children?: ReactNode }) {
  return (
    <p className="muted small">
      <strong>These children are a model.</strong> Their times, mistakes and quits follow assumed formulas,
      not measurements of real children. {children}
    </p>
  )
}
