import * as v from 'valibot';
import { readStoredName } from '../../../text/names';

export const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
export const pair = <T>(item: v.GenericSchema<T>): v.GenericSchema<[T, T]> =>
  v.strictTuple([item, item]);
export const some = <T>(item: v.GenericSchema<T>): v.GenericSchema<T[]> =>
  v.pipe(v.array(item), v.minLength(1));

export const name = v.pipe(v.string(), v.transform(readStoredName));

export const cursor = whole(0, Number.MAX_SAFE_INTEGER);
