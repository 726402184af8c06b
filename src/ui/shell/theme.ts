import { Monitor, Moon, Sun } from 'lucide-react'
import { create } from 'zustand'

export const THEMES = [
  { id: 'system', label: 'Match the system', icon: Monitor },
  { id: 'light', label: 'Light', icon: Sun },
  { id: 'dark', label: 'Dark', icon: Moon },
] as const

type Theme = (typeof THEMES)[number]

const STORAGE_KEY = 'difficulty-studio:theme'

function storedTheme(): Theme {
  try {
    return THEMES.find(({ id }) => id === localStorage.getItem(STORAGE_KEY)) ?? THEMES[0]
  } catch {
    return THEMES[0]
  }
}

export const useTheme = create<Theme>(storedTheme)
document.documentElement.dataset.theme = useTheme.getState().id

export function setTheme(theme: Theme): void {
  useTheme.setState(theme, true)
  document.documentElement.dataset.theme = theme.id
  try {
    localStorage.setItem(STORAGE_KEY, theme.id)
  } catch {
    // With storage blocked, the choice lasts until the tab closes.
  }
}
