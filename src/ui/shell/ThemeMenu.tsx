import { IconButton } from '../kit/Button'
import { Menu, MenuItem } from '../kit/Menu'
import { setTheme, THEMES, useTheme } from './theme'

export function ThemeMenu() {
  const current = useTheme()
  return (
    <Menu trigger={<IconButton icon={current.icon} label={`Theme: ${current.label}`} />}>
      {THEMES.map((theme) => (
        <MenuItem key={theme.id} icon={theme.icon} onSelect={() => setTheme(theme)}>
          {theme.label}
        </MenuItem>
      ))}
    </Menu>
  )
}
