import { uniqBy } from 'es-toolkit';
import { isTournament } from '../../state/app/saved-games';
import { type Series, seriesOf } from '../../state/tournament/series';
import { unlessRefused } from '../../text/input-error';
import { matchNames } from '../../text/names';
import type { SaveFolder } from './folder';
import { loadSave } from './read-save';

/** Replays the saved tournaments with a title. Of a game and its copies, only the one played last counts. */
export async function readSeries(folder: SaveFolder, title: string): Promise<Series> {
  const saves = (await folder.list())
    .filter(isTournament)
    .filter((save) => matchNames([save.title], title).length > 0);
  return seriesOf(
    title,
    uniqBy(saves, ({ id, copyOf }) => copyOf ?? id).flatMap((save) => {
      const record = unlessRefused(() => loadSave(folder.fileOf(save.id)).record);
      return record?.kind === 'tournament' ? [record] : [];
    }),
  );
}
