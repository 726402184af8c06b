import { Dices, Sparkles } from 'lucide-react'
import { useState } from 'react'
import type { Rubric } from '#core/rating'
import { MECHANICS, type Mechanic } from '#games/levels/engine/terms'
import { LEVELS } from '#games/levels/game'
import { Button, IconButton } from '../../kit/Button'
import { Switch } from '../../kit/Choice'
import { optionsOf, Select, TextField } from '../../kit/Field'
import { Tooltip } from '../../kit/Tooltip'
import type { Order } from './candidates'
import styles from './generate.module.css'

const COUNTS = ['3', '6', '12'].map((value) => ({ value, label: value }))

export function freshSeed(): string {
  return String(1000 + Math.floor(Math.random() * 9000))
}

interface OrderFormProps {
  rubric: Rubric
  initial: Order
  onSubmit: (order: Order) => void
}

export function OrderForm({ rubric, initial, onSubmit }: OrderFormProps) {
  const [order, setOrder] = useState(initial)
  const change = (fields: Partial<Order>) => setOrder({ ...order, ...fields })
  const toggled = (id: Mechanic) =>
    order.mechanics.includes(id) ? order.mechanics.filter((other) => other !== id) : [...order.mechanics, id]

  function submit(fields: Partial<Order> = {}): void {
    change(fields)
    onSubmit({ ...order, ...fields, only: order.only && order.mechanics.length > 0 })
  }

  return (
    <form
      className={styles.order}
      onSubmit={(event) => {
        event.preventDefault()
        submit()
      }}
    >
      <Select
        label="Tier"
        value={order.tier}
        options={optionsOf(rubric.ladder)}
        onChange={(tier) => change({ tier })}
      />
      {rubric.game.id === LEVELS && (
        <fieldset className={styles.mechanics}>
          <legend>Mechanics it needs</legend>
          {MECHANICS.map(({ id, label, definition }) => (
            <Tooltip key={id} content={definition}>
              <Button
                aria-pressed={order.mechanics.includes(id)}
                onClick={() => change({ mechanics: toggled(id) })}
              >
                {label}
              </Button>
            </Tooltip>
          ))}
          <Switch
            label="No others"
            checked={order.only && order.mechanics.length > 0}
            disabled={order.mechanics.length === 0}
            onChange={(only) => change({ only })}
          />
        </fieldset>
      )}
      <div className={styles.seed}>
        <Select
          label="How many"
          value={String(order.count)}
          options={COUNTS}
          onChange={(count) => change({ count: Number(count) })}
        />
        <TextField
          label="Seed"
          size={6}
          maxLength={64}
          value={order.seed}
          onChange={(seed) => change({ seed })}
        />
        <IconButton
          icon={Dices}
          label="Generate with a new seed"
          onClick={() => submit({ seed: freshSeed() })}
        />
        <Button type="submit" icon={Sparkles}>
          Generate
        </Button>
      </div>
    </form>
  )
}
