import * as v from 'valibot';
import { MOST_SECONDS_PER_CALL } from '../../state/pace';
import type { GameKind, GameRecord, RecordOf } from '../../state/record';
import { printable } from '../../text/clean';
import { bingo } from './schemas/bingo';
import { night } from './schemas/night';
import { whole } from './schemas/parts';
import { tournament } from './schemas/tournament';

const RECORDS = { tournament, bingo, night } satisfies {
  [Kind in GameKind]: v.GenericSchema<unknown, RecordOf<Kind>>;
};

/** The shape of a record. Whether its moves are legal is for the engines to say. */
export const RECORD: v.GenericSchema<unknown, GameRecord> = v.variant(
  'kind',
  Object.values(RECORDS),
);

export const BESIDE_RECORD = v.object({
  secondsPerCall: v.optional(whole(1, MOST_SECONDS_PER_CALL)),
  copyOf: v.optional(v.pipe(v.string(), v.transform(printable))),
});
