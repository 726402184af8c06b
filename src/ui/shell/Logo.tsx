import { tierColor } from '../components/TierBadge'

const LOGO_STEPS = [0, 1, 2, 3]

/** A ramp of four tiers. */
export function Logo() {
  return (
    <svg viewBox="0 0 19 17" width={19} height={17} aria-hidden>
      {LOGO_STEPS.map((step) => (
        <rect
          key={step}
          x={step * 5}
          y={12 - step * 4}
          width={4}
          height={5 + step * 4}
          rx={1.2}
          fill={tierColor(step, LOGO_STEPS.length)}
        />
      ))}
    </svg>
  )
}
