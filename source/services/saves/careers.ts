import { type Career, careersIn } from '../../state/tournament/careers';
import { unlessRefused } from '../../text/input-error';
import type { SaveFolder } from './folder';
import { loadSave } from './read-save';

/** Replays every saved tournament. A copy would count its games twice, so it gives way to its original. */
export async function readCareers(folder: SaveFolder): Promise<Career[]> {
  const saves = await folder.list();
  const ids = new Set(saves.map(({ id }) => id));
  return careersIn(
    saves.flatMap((save) => {
      if (save.problem !== undefined || save.kind !== 'tournament') return [];
      if (save.copyOf !== undefined && ids.has(save.copyOf)) return [];
      const record = unlessRefused(() => loadSave(folder.fileOf(save.id)).record);
      return record?.kind === 'tournament' ? [record] : [];
    }),
  );
}
