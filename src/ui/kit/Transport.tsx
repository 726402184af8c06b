import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react'
import type { ReactNode } from 'react'
import { capitalise } from '#core/text'
import { IconButton } from './Button'
import type { Cursor } from './cursor'
import { Row } from './Layout'
import { useShortcut } from './shortcuts'
import { RangeInput } from './Slider'
import styles from './Transport.module.css'

interface TransportProps {
  cursor: Cursor
  /** What one position is called. */
  noun?: string
  /** The number shown for position 0. */
  countFrom?: number
  /** More controls, at the end of the bar. */
  children?: ReactNode
}

/** Buttons and a scrubber for a cursor. While it is shown, the arrows, Home, End and Space drive it. */
export function Transport({ cursor, noun = 'step', countFrom = 0, children }: TransportProps) {
  const { at, last, playing, go, toggle } = cursor
  useShortcut('Space', toggle, { label: 'Play or pause' })
  useShortcut('ArrowLeft', () => go(at - 1), { label: `Previous ${noun}` })
  useShortcut('ArrowRight', () => go(at + 1), { label: `Next ${noun}` })
  useShortcut('Home', () => go(0), { label: `First ${noun}` })
  useShortcut('End', () => go(last), { label: `Last ${noun}` })
  const position = `${capitalise(noun)} ${at + countFrom} of ${last + countFrom}`
  return (
    <Row wrap gap={3} role="group" aria-label="Playback">
      <Row gap={0}>
        <IconButton icon={ChevronFirst} label={`First ${noun}`} keys="Home" onClick={() => go(0)} />
        <IconButton
          icon={ChevronLeft}
          label={`Previous ${noun}`}
          keys="ArrowLeft"
          data-repeats
          onClick={() => go(at - 1)}
        />
        <IconButton
          icon={playing ? Pause : Play}
          label={playing ? 'Pause' : 'Play'}
          keys="Space"
          variant="primary"
          className={styles.play}
          disabled={last <= 0}
          onClick={toggle}
        />
        <IconButton
          icon={ChevronRight}
          label={`Next ${noun}`}
          keys="ArrowRight"
          data-repeats
          onClick={() => go(at + 1)}
        />
        <IconButton icon={ChevronLast} label={`Last ${noun}`} keys="End" onClick={() => go(last)} />
      </Row>
      <Row gap={3} className={styles.scrubber}>
        <RangeInput
          aria-label={capitalise(noun)}
          aria-valuetext={position}
          min={0}
          max={Math.max(0, last)}
          value={at}
          onChange={go}
        />
        <span style={{ minWidth: `${noun.length + 3 + 2 * String(last).length}ch` }}>{position}</span>
      </Row>
      {children}
    </Row>
  )
}
