import { GitCompareArrows } from 'lucide-react'
import { sameJson } from '#core/json'
import { Button } from '#ui/kit/Button'
import { Menu, MenuCheck, MenuLabel } from '#ui/kit/Menu'
import { CONTROLLER_TERMS } from '../../engine/controllers'
import { MAX_RIVALS, type Setup } from '../../engine/setup'
import { YARDSTICKS } from '../../engine/versus'
import { RULE_SETS, usePresets } from '../controls/presets'
import type { Simulator } from '../useSetup'

type Rival = Setup['rivals'][number]

/** Chooses what the rules are compared with. Rule sets that came with a link are listed too. */
export function RivalsMenu({ setup: { rivals }, change }: Simulator) {
  const own = usePresets(RULE_SETS).map(({ id, value, saved }) => ({
    rival: saved ? value : id,
    name: value.name,
  }))
  const linked = rivals.flatMap((rival) =>
    typeof rival === 'string' || own.some((entry) => sameJson(entry.rival, rival))
      ? []
      : { rival, name: `${rival.name}, revision ${rival.revision}` },
  )
  const methods = YARDSTICKS.map((rival) => ({
    rival,
    name: CONTROLLER_TERMS[rival].name,
  }))

  function check({ rival, name }: { rival: Rival; name: string }, at: number) {
    const others = rivals.filter((other) => !sameJson(other, rival))
    return (
      <MenuCheck
        key={at}
        checked={others.length < rivals.length}
        onChange={(on) => change({ rivals: on ? [...others, rival].slice(-MAX_RIVALS) : others })}
      >
        {name}
      </MenuCheck>
    )
  }

  return (
    <Menu align="start" trigger={<Button icon={GitCompareArrows}>Compare with</Button>}>
      <MenuLabel>Rule sets</MenuLabel>
      {[...own, ...linked].map(check)}
      <MenuLabel>Other controllers</MenuLabel>
      {methods.map(check)}
    </Menu>
  )
}
