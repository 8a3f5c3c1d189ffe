import { uniqBy } from 'es-toolkit';
import { type Career, careersIn } from '../../state/tournament/careers';
import { unlessRefused } from '../../text/input-error';
import type { SaveFolder } from './folder';
import { loadSave } from './read-save';

/** Replays every saved tournament. Of a game and its copies, only the one played last counts. */
export async function readCareers(folder: SaveFolder): Promise<Career[]> {
  const saves = (await folder.list()).flatMap((save) =>
    save.problem === undefined && save.kind === 'tournament' ? [save] : [],
  );
  return careersIn(
    uniqBy(saves, ({ id, copyOf }) => copyOf ?? id).flatMap((save) => {
      const record = unlessRefused(() => loadSave(folder.fileOf(save.id)).record);
      return record?.kind === 'tournament' ? [record] : [];
    }),
  );
}
