import type { Outcome } from '../state/actions';
import { describeJob } from '../state/cards-job';
import { standingsTable } from '../state/standings-table';
import type { Task } from '../state/tasks';
import { Failure, InputError, Unclear } from '../text/input-error';
import { toCsv } from './csv';
import type { Memory } from './memory';
import { completePath, ordinaryFile, typedPath } from './paths';
import { readPatternFile } from './pattern-file';
import { printBracket, printCards } from './printing';
import { readProgrammeFile, writeProgramme } from './programme-file';
import { parseRoster, readRosterFile } from './roster/roster';
import type { SaveFolder } from './saves/folder';
import type { SaveKeeper } from './saves/keeper';
import { FileExists, freeName, writeNewFile } from './write-file';

export type Workshop = {
  folder: SaveFolder;
  keeper: SaveKeeper;
  memory: Memory;
  font: string | undefined;
};

/** Does what a screen has asked for. Whatever the user can put right comes back as an outcome too. */
export async function performTask(
  task: Task,
  workshop: Workshop,
  onProgress: (share: number) => void,
): Promise<Outcome> {
  try {
    return await perform(task, workshop, onProgress);
  } catch (error) {
    if (error instanceof FileExists && 'overwrite' in task) {
      return { type: 'file-exists', path: error.path, retry: { ...task, overwrite: true } };
    }
    if (error instanceof InputError || error instanceof Failure) {
      return { type: 'failed', message: error.message };
    }
    throw error;
  }
}

async function perform(
  task: Task,
  { folder, keeper, memory, font }: Workshop,
  onProgress: (share: number) => void,
): Promise<Outcome> {
  switch (task.type) {
    case 'list-saves':
      await keeper.flush();
      return { type: 'saves-listed', saves: await folder.list() };
    case 'find-unfinished':
      await keeper.flush();
      return { type: 'unfinished-found', save: await folder.unfinished() };
    case 'open-save':
      return { type: 'save-opened', save: await keeper.open(task.id), fromStart: task.fromStart };
    case 'delete-save':
      await keeper.delete(task.id);
      return { type: 'save-deleted', id: task.id };
    case 'read-roster':
      return readRoster(task);
    case 'complete-path':
      return { type: 'path-completed', ...completePath(task.typed) };
    case 'read-pattern':
      return { type: 'use-pattern', pattern: readPatternFile(ordinaryFile(task.path)) };
    case 'read-programme':
      return { type: 'programme-read', programme: readProgrammeFile(ordinaryFile(task.path)) };
    case 'write-programme':
      return {
        type: 'file-written',
        path: await writeNewFile(typedPath(task.path), task.overwrite, () =>
          writeProgramme(task.programme),
        ),
      };
    case 'write-standings': {
      const csv = toCsv(standingsTable(task.record));
      return {
        type: 'file-written',
        path: await writeNewFile(freeName('results', 'csv'), false, () => csv),
      };
    }
    case 'print-bracket':
      return { type: 'file-written', path: await printBracket(task.record, font) };
    case 'print-cards': {
      const job = { ...task.job, font: task.job.font && ordinaryFile(task.job.font) };
      const path = await printCards(
        job,
        typedPath(task.path).replace(/(?<!\.pdf)$/i, '.pdf'),
        task.overwrite,
        onProgress,
      );
      return {
        type: 'cards-printed',
        path,
        summary: describeJob(job),
        ...memory.rememberPack(job),
      };
    }
  }
}

async function readRoster({ source }: Extract<Task, { type: 'read-roster' }>): Promise<Outcome> {
  try {
    const { items: names, notes } =
      'text' in source
        ? parseRoster(source.text, source.column)
        : await readRosterFile(ordinaryFile(source.path), source);
    return { type: 'roster-read', names, notes };
  } catch (error) {
    if (!(error instanceof Unclear)) throw error;
    const question = `${error.message} Type ${error.about === 'column' ? 'its number' : 'the name of its encoding'}.`;
    return { type: 'roster-unclear', about: error.about, question, source };
  }
}
