import clsx from 'clsx'
import { useRef, useState, useSyncExternalStore, type KeyboardEvent, type PointerEvent } from 'react'
import styles from './Splitter.module.css'

interface PaneSize {
  /** In pixels. */
  size: number
  min: number
  max: number
  /** Without a size, the pane goes back to its usual one. */
  resize: (size?: number) => void
}

function onResize(listener: () => void): () => void {
  window.addEventListener('resize', listener)
  return () => window.removeEventListener('resize', listener)
}

/** For a pane's limits, which must follow the window or the pane would push its neighbour out of sight. */
export function useWindowSize(): { width: number; height: number } {
  return {
    width: useSyncExternalStore(onResize, () => window.innerWidth),
    height: useSyncExternalStore(onResize, () => window.innerHeight),
  }
}

/** The size of a pane, which this browser remembers by its name. */
export function usePaneSize(name: string, usual: number, min: number, max: number): PaneSize {
  const key = `difficulty-studio:pane:${name}`
  const [chosen, setChosen] = useState(() => {
    try {
      return Number(localStorage.getItem(key)) || undefined
    } catch {
      return undefined
    }
  })
  const within = (size: number) => Math.round(Math.max(min, Math.min(max, size)))
  function resize(wanted?: number): void {
    const size = wanted === undefined ? undefined : within(wanted)
    setChosen(size)
    try {
      localStorage.setItem(key, String(size ?? ''))
    } catch {
      // With storage blocked, the size lasts until the screen closes.
    }
  }
  return { size: within(chosen ?? usual), min, max: Math.max(min, max), resize }
}

interface SplitterProps {
  label: string
  pane: PaneSize
  /** Where the pane lies. */
  side: 'above' | 'right'
}

const KEY_STEP = 24

/** A handle between two panes. It is dragged or moved by the arrows, and a double click or Enter resets it. */
export function Splitter({ label, pane: { size, min, max, resize }, side }: SplitterProps) {
  const grab = useRef(0)
  const reach = (event: PointerEvent) => (side === 'above' ? event.clientY : -event.clientX)
  const [shrink, grow] = side === 'above' ? ['ArrowUp', 'ArrowDown'] : ['ArrowRight', 'ArrowLeft']

  function onKeyDown(event: KeyboardEvent): void {
    const sizes = {
      [shrink]: size - KEY_STEP,
      [grow]: size + KEY_STEP,
      Home: min,
      End: max,
      Enter: undefined,
    }
    if (!Object.hasOwn(sizes, event.key)) return
    event.preventDefault()
    resize(sizes[event.key])
  }
  return (
    <div
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={side === 'above' ? 'horizontal' : 'vertical'}
      aria-valuenow={size}
      aria-valuemin={min}
      aria-valuemax={max}
      className={clsx(styles.splitter, styles[side])}
      onKeyDown={onKeyDown}
      onDoubleClick={() => resize()}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId)
        grab.current = reach(event) - size
      }}
      onPointerMove={(event) =>
        event.currentTarget.hasPointerCapture(event.pointerId) && resize(reach(event) - grab.current)
      }
    />
  )
}
