import type { Command } from 'commander'
import type { Formats } from '#project/files/formats'

export function registerHandover(_adaptive: Command, _formats: Formats): void {}
