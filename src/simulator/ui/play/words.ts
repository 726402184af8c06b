import type { Phrase } from '../../engine/rules'

/** The game's own words. Hints and encouragement are part of the rule set. */
export const WORDS = {
  colours: { de: 'Male das Muster nach.', en: 'Copy the pattern.' },
  labyrinth: { de: 'Finde den Weg zum Stern.', en: 'Find the way to the star.' },
  numbers: { de: 'Wie viele Punkte siehst du?', en: 'How many dots can you see?' },
  solved: { de: 'Super gemacht!', en: 'Well done!' },
  ready: { de: 'Spielen wir?', en: 'Shall we play?' },
  back: { de: 'Schön, dass du wieder da bist!', en: 'Good to have you back!' },
} satisfies Record<string, Phrase>
