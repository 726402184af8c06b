import { RotateCcw, SlidersHorizontal, X } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import { methodOf } from '#adaptive/rules'
import { sameJson } from '#core/json'
import { Button, IconButton } from '#ui/kit/Button'
import { Keys } from '#ui/kit/Keys'
import { Panel } from '#ui/kit/Layout'
import { useCommand } from '#ui/kit/screenCommands'
import { useShortcut } from '#ui/kit/shortcuts'
import { Slider } from '#ui/kit/Slider'
import { formatSetting, type Setting } from '../../engine/settings'
import { ABILITY, chosenSliders, offeredSliders, sliderValue } from '../../engine/what-if'
import { useRoomFromCharts } from '../charts/useChartHeight'
import { SettingSlider } from '../controls/RuleSliders'
import { useKeptParam } from '../useKeptParam'
import type { Simulator, ViewProps } from '../useSetup'
import { SliderMenu } from './SliderMenu'
import { useWhatIfStart } from './useWhatIfStart'
import styles from './WhatIf.module.css'

const KEY = 's'

interface WhatIfProps extends Simulator {
  /** The screen shows the setup's own child, so its ability is on offer too. */
  oneChild?: boolean
}

/** A presentation's few sliders, along the bottom edge. Put it last in a view; the charts make room for it. */
export function WhatIf({ presenting, ...props }: WhatIfProps & ViewProps) {
  const [start, setStart] = useWhatIfStart(props.setup)
  // The next presentation starts from wherever this one left the rules.
  useEffect(() => {
    if (start && !presenting) setStart()
  })
  return presenting && <Dock {...props} />
}

function Dock(props: WhatIfProps) {
  const [paths, setPaths] = useKeptParam(`sliders-${methodOf(props.setup.rules)}`)
  const [open, setOpen] = useState(false)
  const dock = useRef<HTMLDivElement>(null)
  const focusBefore = useRef<Element>(null)
  useRoomFromCharts(dock)
  useEffect(() => {
    if (open) dock.current?.querySelector('input')?.focus()
  }, [open])

  function toggle(): void {
    if (!open) focusBefore.current = document.activeElement
    else if (focusBefore.current instanceof HTMLElement) focusBefore.current.focus({ preventScroll: true })
    setOpen(!open)
  }
  useCommand('Open or close the what-if sliders', toggle, { keys: KEY, once: true })
  // It is bound after the Escape that ends the presentation, and so comes first.
  useShortcut('Escape', toggle, { enabled: open })

  return (
    <div ref={dock} className={styles.dock}>
      {open ? (
        <Sliders
          {...props}
          paths={paths.split(',')}
          onChoose={(next) => setPaths(next.join())}
          onClose={toggle}
        />
      ) : (
        <Button
          icon={SlidersHorizontal}
          className={styles.opener}
          aria-label="What if?"
          aria-keyshortcuts={KEY}
          onClick={toggle}
        >
          What if? <Keys keys={KEY} />
        </Button>
      )}
    </div>
  )
}

interface SlidersProps extends WhatIfProps {
  paths: string[]
  onChoose: (paths: string[]) => void
  onClose: () => void
}

function Sliders({ setup, change, oneChild = false, paths, onChoose, onClose }: SlidersProps) {
  const offered = offeredSliders(setup, oneChild)
  const chosen = chosenSliders(setup, offered, paths)
  const [start = setup, setStart] = useWhatIfStart(setup)

  const move: Simulator['change'] = (changes) => {
    setStart(start)
    change(changes, 'what if')
  }

  function slider(setting: Setting) {
    const [value, was] = [sliderValue(setup, setting), sliderValue(start, setting)]
    return (
      <div key={setting.path}>
        {setting === ABILITY ? (
          <Slider
            {...{ value, label: setting.label, min: setting.min, max: setting.max, step: setting.step }}
            format={(shown) => formatSetting(setting, shown)}
            onChange={(ability) => move({ traits: { ...setup.traits, ability } })}
          />
        ) : (
          <SettingSlider {...{ setup, setting }} change={move} />
        )}
        <p className={styles.was}>{value !== was && `Was ${formatSetting(setting, was)}`}</p>
      </div>
    )
  }

  return (
    <Panel
      title="What if…"
      className={styles.panel}
      actions={
        <>
          <Button
            variant="ghost"
            size="sm"
            icon={RotateCcw}
            disabled={sameJson(start, setup)}
            onClick={() => change({ rules: start.rules, traits: start.traits })}
          >
            Back to the start
          </Button>
          <SliderMenu {...{ offered, chosen }} onChange={(next) => onChoose(next.map(({ path }) => path))} />
          <IconButton icon={X} size="sm" label="Close the sliders" keys="Escape" onClick={onClose} />
        </>
      }
    >
      <div className={styles.sliders}>{chosen.map(slider)}</div>
    </Panel>
  )
}
