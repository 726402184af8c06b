import * as z from 'zod'

export const CASE_LIMITS = { people: 8, rooms: 10, windows: 8, cards: 300, nameLength: 80 }

const index = z.int().min(0)
const id = z.union(
  [z.number(), z.string().min(1).max(CASE_LIMITS.nameLength)],
  'Expected a number or a short text',
)

function names(noun: string, most: number) {
  const name = z
    .string()
    .min(1, 'A name cannot be empty')
    .max(CASE_LIMITS.nameLength, `A name has at most ${CASE_LIMITS.nameLength} characters`)
  return z
    .array(name)
    .min(2, `A case needs at least 2 ${noun}`)
    .max(most, `A case has at most ${most} ${noun}`)
}

const logSchema = z.looseObject({
  id,
  kind: z.literal('log'),
  room: index,
  window: index,
  who: z.array(index),
})

const statementSchema = z.looseObject({
  id,
  kind: z.literal('statement'),
  by: index,
  who: z.array(index).min(1, 'A statement must name someone'),
  room: index,
  window: index,
  hazy: z.boolean(),
})

const itemSchema = z.looseObject({ id, kind: z.literal('item'), owner: index, keptIn: index })

const cardSchema = z.discriminatedUnion(
  'kind',
  [logSchema, statementSchema, itemSchema],
  'Expected a card whose kind is "log", "statement" or "item"',
)

/** The shape alone. `parseCase` also checks that every index points at something. */
export const caseSchema = z.looseObject({
  version: z.literal(1),
  cast: names('people', CASE_LIMITS.people),
  rooms: names('rooms', CASE_LIMITS.rooms),
  windows: names('windows', CASE_LIMITS.windows),
  doors: z
    .array(z.tuple([index, index], 'Expected a pair of rooms'))
    .max(CASE_LIMITS.rooms ** 2, 'There are more doors than pairs of rooms'),
  crime: z.looseObject({ room: index, window: index }),
  maxInnocentLiars: z.literal([0, 1, 2]),
  evidence: z.array(cardSchema).max(CASE_LIMITS.cards, `A case has at most ${CASE_LIMITS.cards} cards`),
})

export type Case = z.infer<typeof caseSchema>
export type Log = z.infer<typeof logSchema>
export type Statement = z.infer<typeof statementSchema>
export type ItemCard = z.infer<typeof itemSchema>
export type Card = Log | Statement | ItemCard
export type CardId = Card['id']
export type Crime = Case['crime']

export const isLog = (card: Card): card is Log => card.kind === 'log'
export const isStatement = (card: Card): card is Statement => card.kind === 'statement'
export const isItem = (card: Card): card is ItemCard => card.kind === 'item'

/** A firm statement that puts someone at the scene in the crime window. */
export function isAccusation(card: Statement, crime: Crime): boolean {
  return !card.hazy && card.room === crime.room && card.window === crime.window
}

/** The speaker claims to have been with someone in the crime window. */
export function namesCompanion(card: Statement, crime: Crime): boolean {
  return (
    card.window === crime.window &&
    card.who.includes(card.by) &&
    card.who.some((person) => person !== card.by)
  )
}
