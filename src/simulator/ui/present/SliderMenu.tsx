import { ListChecks } from 'lucide-react'
import { Fragment } from 'react'
import { groupBy } from '#core/group'
import { Button } from '#ui/kit/Button'
import { Menu, MenuCheck, MenuLabel } from '#ui/kit/Menu'
import type { Setting } from '../../engine/settings'
import { MAX_WHAT_IF_SLIDERS } from '../../engine/what-if'

interface SliderMenuProps {
  offered: readonly Setting[]
  chosen: readonly Setting[]
  onChange: (chosen: Setting[]) => void
}

export function SliderMenu({ offered, chosen, onChange }: SliderMenuProps) {
  function check(setting: Setting) {
    const checked = chosen.includes(setting)
    return (
      <MenuCheck
        key={setting.path}
        checked={checked}
        disabled={chosen.length === (checked ? 1 : MAX_WHAT_IF_SLIDERS)}
        onChange={(on) => onChange(on ? [...chosen, setting] : chosen.filter((other) => other !== setting))}
      >
        {setting.label}
      </MenuCheck>
    )
  }

  return (
    <Menu
      trigger={
        <Button variant="ghost" size="sm" icon={ListChecks}>
          Choose sliders
        </Button>
      }
    >
      <MenuLabel>
        {chosen.length} chosen, of at most {MAX_WHAT_IF_SLIDERS}
      </MenuLabel>
      {[...groupBy(offered, ({ group }) => group)].map(([group, settings]) => (
        <Fragment key={group}>
          <MenuLabel>{group}</MenuLabel>
          {settings.map(check)}
        </Fragment>
      ))}
    </Menu>
  )
}
