import { attempt } from 'es-toolkit';
import * as v from 'valibot';
import { messageOf } from '../../../../text/input-error';
import { readStoredName } from '../../../../text/names';

export const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
export const pair = <T>(item: v.GenericSchema<T>): v.GenericSchema<[T, T]> =>
  v.strictTuple([item, item]);
export const some = <T>(item: v.GenericSchema<T>): v.GenericSchema<T[]> =>
  v.pipe(v.array(item), v.minLength(1));

/** Text that one of the program's own readers accepts. Its refusal becomes the schema's message. */
export const readWith = (read: (text: string) => string): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const [refusal, text] = attempt(() => read(dataset.value));
      if (text === null) addIssue({ message: messageOf(refusal) });
      return text ?? NEVER;
    }),
  );

export const name = readWith(readStoredName);

export const cursor = whole(0, Number.MAX_SAFE_INTEGER);

/**
 * Everything that a value of a type can hold, as paths: `.setup.programme.prize`, `.moves(call).ball`,
 * `.setup.bracket=fixed`. A member of a union is named by its `type`.
 */
type PathsIn<T, Path extends string = ''> = T extends readonly (infer Item)[]
  ? PathsIn<Item, Path>
  : T extends object
    ? { [Key in keyof T & string]-?: PathsIn<T[Key], `${Path}${TagOf<T>}.${Key}`> }[keyof T &
        string]
    : Path | (T extends string ? (string extends T ? never : `${Path}=${T}`) : never);

type TagOf<T> = T extends { type: infer Tag extends string } ? `(${Tag})` : '';

type Lacking<Paths> = [Paths] extends [never] ? unknown : { schemaLacks: Paths };

/**
 * Checks that a schema covers all of a stored type. Parsing drops whatever a schema does not list, so
 * a forgotten field would be lost on resuming. Here it fails to compile, and the error gives its path.
 */
export function schemaOf<Stored>(): <Schema extends v.GenericSchema<unknown, Stored>>(
  schema: Schema & Lacking<Exclude<PathsIn<Stored>, PathsIn<v.InferOutput<Schema>>>>,
) => Schema {
  return (schema) => schema;
}
