import * as v from 'valibot';
import { MOST_SECONDS_PER_CALL } from '../../../state/core/pace';
import type { GameKind, GameRecord, RecordOf } from '../../../state/core/records';
import type { SavedGame } from '../../../state/core/tasks';
import { printable } from '../../../text/clean';
import { ball, bingo } from './schemas/bingo';
import { cardNumber, night } from './schemas/night';
import { schemaOf, whole } from './schemas/parts';
import { tournament } from './schemas/tournament';

export const RECORDS = {
  tournament: schemaOf<RecordOf<'tournament'>>()(tournament),
  bingo: schemaOf<RecordOf<'bingo'>>()(bingo),
  night: schemaOf<RecordOf<'night'>>()(night),
} satisfies Record<GameKind, unknown>;

/** The shape of a record. Whether its moves are legal is for the engines to say. */
export const RECORD: v.GenericSchema<unknown, GameRecord> = v.variant(
  'kind',
  Object.values(RECORDS),
);

const saveId = v.optional(v.pipe(v.string(), v.transform(printable)));

const besideRecord = v.object({
  secondsPerCall: v.optional(whole(1, MOST_SECONDS_PER_CALL)),
  showing: v.optional(
    v.object({
      card: v.optional(cardNumber),
      heard: v.optional(v.array(ball)),
      intervalSeconds: v.optional(whole(0, 86_400)),
      season: v.optional(v.boolean()),
      hidesLastMove: v.optional(v.boolean()),
      isHighContrast: v.optional(v.boolean()),
    }),
  ),
  copyOf: saveId,
  event: saveId,
});

/** What a save holds apart from its record. */
export const BESIDE_RECORD = schemaOf<Omit<SavedGame, 'record'>>()(besideRecord);
