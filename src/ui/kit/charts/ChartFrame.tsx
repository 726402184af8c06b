import type { ReactElement } from 'react'
import { ResponsiveContainer } from 'recharts'
import { Figure, type FigureProps } from './Figure'

interface ChartFrameProps extends FigureProps {
  height?: number
  /** One Recharts chart. Give it an `aria-label`. */
  children: ReactElement
}

/** A figure that sizes a Recharts chart to its width. */
export function ChartFrame({ height = 280, children, ...figure }: ChartFrameProps) {
  return (
    <Figure {...figure}>
      <ResponsiveContainer height={height} initialDimension={{ width: 600, height }}>
        {children}
      </ResponsiveContainer>
    </Figure>
  )
}
