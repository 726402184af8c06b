export const [ADA, BEA, CAL] = [0, 1, 2]
export const [STUDY, HALL, KITCHEN, CELLAR] = [0, 1, 2, 3]

export const log = (room, window, ...who) => ({ kind: 'log', room, window, who })
export const says = (by, who, room, window) => ({
  kind: 'statement',
  by,
  who: [who].flat(),
  room,
  window,
  hazy: false,
})
export const thinks = (...told) => ({ ...says(...told), hazy: true })
export const item = (owner, keptIn) => ({ kind: 'item', owner, keptIn })

/** Study – Hall – Kitchen – Cellar, in a row. The crime is in the Study in window 2. */
export function tinyCase(cards, maxInnocentLiars = 0) {
  return {
    version: 1,
    cast: ['Ada', 'Bea', 'Cal'],
    rooms: ['Study', 'Hall', 'Kitchen', 'Cellar'],
    windows: ['7 pm', '8 pm', '9 pm', '10 pm'],
    doors: [
      [STUDY, HALL],
      [HALL, KITCHEN],
      [KITCHEN, CELLAR],
    ],
    crime: { room: STUDY, window: 2 },
    maxInnocentLiars,
    evidence: cards.map((card, at) => ({ id: at + 1, ...card })),
  }
}
